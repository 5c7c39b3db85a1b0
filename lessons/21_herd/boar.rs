//! One of the herd.

use rand::RngExt;
use shared::{Animation, Atlas, Canvas, Rect, Rng};

/// A boar that passes this `x` has got away.
const FAR_SIDE: f32 = 1280.0;

pub struct Boar {
    pub body: Rect,
    speed: f32,
    animation: Animation,
}

impl Boar {
    pub fn new(run: &Atlas, rng: &mut Rng) -> Self {
        Self {
            body: Rect::new(-96.0, rng.random_range(100.0..540.0), 96.0, 96.0),
            speed: rng.random_range(200.0..450.0),
            animation: Animation::looping(run, 0.045),
        }
    }

    pub fn update(&mut self, dt: f32) {
        self.body.position.x += self.speed * dt;
        self.animation.update(dt);
    }

    pub fn is_gone(&self) -> bool {
        self.body.left() > FAR_SIDE
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(self.animation.frame(), self.body.position);
    }
}
