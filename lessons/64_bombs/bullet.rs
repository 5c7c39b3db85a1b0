//! One of the player's bullets.

use shared::{Canvas, Color, Image, Vec2, vec2};

use crate::group::Actor;

/// In pixels a second.
const SPEED: f32 = 1000.0;
/// The two ends of the streak, measured from the tip.
const STREAK_START: Vec2 = vec2(0.0, 6.0);
const STREAK_END: Vec2 = vec2(0.0, 30.0);
const STREAK_WIDTH: f32 = 4.0;

pub struct Bullet {
    /// The middle of its top edge: the only part that can hit anything.
    pub tip: Vec2,
    image: Image,
}

impl Bullet {
    pub fn new(tip: Vec2, image: &Image) -> Self {
        Self {
            tip,
            image: image.clone(),
        }
    }
}

impl Actor for Bullet {
    fn step(&mut self, dt: f32) {
        self.tip.y -= SPEED * dt;
    }

    fn is_gone(&self) -> bool {
        self.tip.y < 0.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        // A streak, or the eye would lose something so small and quick.
        let (from, to) = (self.tip + STREAK_START, self.tip + STREAK_END);
        canvas.draw_line(from, to, STREAK_WIDTH, Color::CREAM.with_alpha(150));
        canvas.draw_image(&self.image, self.tip - vec2(self.image.size().x / 2.0, 0.0));
    }
}
