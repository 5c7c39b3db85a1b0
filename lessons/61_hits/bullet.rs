//! One of the player's bullets.

use shared::{Canvas, Color, Image, Vec2, vec2};

/// In pixels a second.
const SPEED: f32 = 1000.0;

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

    pub fn step(&mut self, dt: f32) {
        self.tip.y -= SPEED * dt;
    }

    pub fn is_gone(&self) -> bool {
        self.tip.y < 0.0
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // A streak, or the eye would lose something so small and quick.
        let tail = self.tip + vec2(0.0, 30.0);
        canvas.draw_line(
            self.tip + vec2(0.0, 6.0),
            tail,
            4.0,
            Color::CREAM.with_alpha(150),
        );
        canvas.draw_image(&self.image, self.tip - vec2(self.image.size().x / 2.0, 0.0));
    }
}
