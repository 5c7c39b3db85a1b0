//! One of the herd.

use std::ops::Range;

use rand::RngExt;
use shared::{Animation, Canvas, Rect, Rng, Vec2};

const SIZE: f32 = 96.0;
/// The values of `y` at which a boar may run.
const LANES: Range<f32> = 100.0..540.0;
/// In pixels a second.
const SPEEDS: Range<f32> = 200.0..450.0;
/// A boar that passes this `x` has got away.
const RIGHT_EDGE: f32 = 1280.0;

pub struct Boar {
    body: Rect,
    speed: f32,
    animation: Animation,
}

impl Boar {
    pub fn new(run: &Animation, rng: &mut Rng) -> Self {
        Self {
            body: Rect::new(-SIZE, rng.random_range(LANES), SIZE, SIZE),
            speed: rng.random_range(SPEEDS),
            animation: run.clone(),
        }
    }

    pub fn is_hit_by(&self, click: Vec2) -> bool {
        self.body.contains(click)
    }

    pub fn update(&mut self, dt: f32) {
        self.body.position.x += self.speed * dt;
        self.animation.update(dt);
    }

    pub fn is_gone(&self) -> bool {
        self.body.left() > RIGHT_EDGE
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(self.animation.frame(), self.body.position);
    }
}
