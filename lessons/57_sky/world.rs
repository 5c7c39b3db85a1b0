//! Everything in the air, and the timers that move it.

use shared::{Canvas, Color, Context, Game, Key, TextStyle, Timer, Vec2, Watch, vec2};

use crate::art::Art;
use crate::sky::Sky;

/// In seconds: the time that the clouds take to move one pixel.
const SKY_PERIOD: f32 = 0.020;
/// How many times longer the period is while Space is held.
const SLOWDOWN: f32 = 20.0;

const HINT: TextStyle = TextStyle::new(19.0, Color::CREAM).outlined(Color::INK);
const HINT_AT: Vec2 = vec2(12.0, 6.0);

pub struct World {
    art: Art,
    sky: Sky,
    sky_timer: Timer,
}

impl World {
    pub fn new(art: Art) -> Self {
        Self {
            sky: Sky::default(),
            sky_timer: Timer::repeating(SKY_PERIOD),
            art,
        }
    }
}

impl Game for World {
    fn update(&mut self, ctx: &mut Context) {
        // The fault: the same speeds, in fewer and longer steps.
        let slowdown = if ctx.input.is_down(Key::Space) {
            SLOWDOWN
        } else {
            1.0
        };
        for _ in 0..self.sky_timer.tick(ctx.dt / slowdown) {
            self.sky.step(&self.art, SKY_PERIOD * slowdown);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.sky.draw(canvas, &self.art);
        canvas.draw_text("Hold Space: slow timer", HINT_AT, HINT);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sky", self.sky.sea);
    }
}
