//! The scene that is played.

use assets::survivor::ART;
use rand::RngExt;
use shared::{Animation, Atlas, Canvas, Context, Image, Rect, Result, Scene, Vec2, Watch};

use crate::{SceneId, Scores};

const START: Rect = Rect::new(-96.0, 310.0, 96.0, 96.0);

pub struct Patrol {
    meadow: Image,
    run: Animation,
    boar: Rect,
    score: u32,
}

impl Patrol {
    pub fn load(meadow: &Image) -> Result<Self> {
        Ok(Self {
            meadow: meadow.clone(),
            run: Animation::looping(&Atlas::load(&ART, "boar")?, 0.045),
            boar: START,
            score: 0,
        })
    }
}

impl Scene<SceneId, Scores> for Patrol {
    fn enter(&mut self, _ctx: &mut Context, _scores: &Scores) {
        (self.boar, self.score) = (START, 0);
    }

    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        if ctx.input.clicks().any(|click| self.boar.contains(click)) {
            self.score += 1;
            self.boar = START;
            self.boar.position.y = ctx.rng.random_range(100.0..540.0);
        }
        self.boar.position.x += (400.0 + 80.0 * self.score as f32) * ctx.dt;
        self.run.update(ctx.dt);
        (self.boar.left() > 1280.0).then_some(SceneId::Report)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.meadow, Vec2::ZERO);
        canvas.draw_image(self.run.frame(), self.boar.position);
        let score = self.score;
        canvas.draw_controls(&format!("{score} shooed · Click the boar"));
    }

    fn exit(&mut self, _ctx: &mut Context, scores: &mut Scores) {
        scores.last = self.score;
        scores.best = scores.best.max(self.score);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "patrol");
        watch.add("score", self.score);
    }
}
