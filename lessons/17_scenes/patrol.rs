//! The scene that is played.

use assets::survivor::ART;
use rand::RngExt;
use shared::{Animation, Atlas, Canvas, Context, Image, Key, Rect, Result, Vec2, Watch};

use crate::scene::{Scene, SceneId};

const START: Rect = Rect::new(-96.0, 310.0, 96.0, 96.0);

pub struct Patrol {
    meadow: Image,
    run: Animation,
    boar: Rect,
    score: u32,
    resets: bool,
}

impl Patrol {
    pub fn load(meadow: &Image) -> Result<Self> {
        Ok(Self {
            meadow: meadow.clone(),
            run: Animation::looping(&Atlas::load(&ART, "boar")?, 0.045),
            boar: START,
            score: 0,
            resets: true,
        })
    }
}

impl Scene for Patrol {
    fn enter(&mut self, _ctx: &mut Context) {
        if self.resets {
            (self.boar, self.score) = (START, 0);
        }
        self.resets = true;
    }

    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        if ctx.input.was_pressed(Key::Tab) {
            self.resets = false;
        }
        if ctx.input.clicks().any(|click| self.boar.contains(click)) {
            self.score += 1;
            self.boar = START;
            self.boar.position.y = ctx.rng.random_range(100.0..540.0);
        }
        self.boar.position.x += (400.0 + 80.0 * self.score as f32) * ctx.dt;
        self.run.update(ctx.dt);
        (self.boar.left() > 1280.0).then_some(SceneId::Title)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.meadow, Vec2::ZERO);
        canvas.draw_image(self.run.frame(), self.boar.position);
        let score = self.score;
        canvas.draw_controls(&format!(
            "{score} shooed · Click the boar · Tab: skip the next reset"
        ));
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "patrol");
        watch.add("score", self.score);
    }
}
