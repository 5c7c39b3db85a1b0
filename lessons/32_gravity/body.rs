//! A box that falls.

use shared::{Rect, Vec2, vec2};

/// In pixels a second, gained every second.
const GRAVITY: f32 = 1600.0;
const SIZE: Vec2 = vec2(96.0, 96.0);

pub struct Body {
    /// The middle of its bottom edge.
    pub feet: Vec2,
    pub velocity: Vec2,
}

impl Body {
    pub fn new(feet: Vec2) -> Self {
        Self {
            feet,
            velocity: Vec2::ZERO,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::at(self.feet - SIZE * vec2(0.5, 1.0), SIZE)
    }

    pub fn update(&mut self, dt: f32) {
        self.velocity.y += GRAVITY * dt;
        self.feet += self.velocity * dt;
    }
}
