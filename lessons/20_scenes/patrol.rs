//! The scene that is played.

use std::ops::Range;

use rand::RngExt;
use shared::{Animation, Canvas, Color, Context, Image, Key, Rect, TextStyle, Vec2, Watch, vec2};

use crate::scene::{Scene, SceneId};

const START: Rect = Rect::new(-96.0, 310.0, 96.0, 96.0);
/// The values of `y` at which a boar may run.
const LANES: Range<f32> = 100.0..540.0;
/// A boar that passes this `x` has got away.
const RIGHT_EDGE: f32 = 1280.0;
/// In pixels a second: at first, and more for each point.
const SPEED: f32 = 400.0;
const SPEED_UP: f32 = 80.0;
const SCORE: TextStyle = TextStyle::new(56.0, Color::CREAM).outlined(Color::INK);
const SCORE_POSITION: Vec2 = vec2(28.0, 14.0);

pub struct Patrol {
    meadow: Image,
    run: Animation,
    boar: Rect,
    score: u32,
    resets_on_enter: bool,
}

impl Patrol {
    pub fn new(meadow: &Image, run: &Animation) -> Self {
        Self {
            meadow: meadow.clone(),
            run: run.clone(),
            boar: START,
            score: 0,
            resets_on_enter: true,
        }
    }
}

impl Scene for Patrol {
    fn enter(&mut self, _ctx: &mut Context) {
        if self.resets_on_enter {
            self.boar = START;
            self.score = 0;
        }
        self.resets_on_enter = true;
    }

    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        if ctx.input.was_pressed(Key::Tab) {
            self.resets_on_enter = false;
        }
        if ctx.input.clicks().any(|click| self.boar.contains(click)) {
            self.score += 1;
            self.boar = START;
            self.boar.position.y = ctx.rng.random_range(LANES);
        }
        self.boar.position.x += (SPEED + SPEED_UP * self.score as f32) * ctx.dt;
        self.run.update(ctx.dt);
        (self.boar.left() > RIGHT_EDGE).then_some(SceneId::Title)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.meadow, Vec2::ZERO);
        canvas.draw_image(self.run.frame(), self.boar.position);
        canvas.draw_text(&format!("{} shooed", self.score), SCORE_POSITION, SCORE);
        canvas.draw_controls("Click the boar · Tab: skip the next reset");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "patrol");
        watch.add("score", self.score);
    }
}
