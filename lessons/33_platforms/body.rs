//! A box that falls, and the lines that stop it.

use shared::{Rect, Vec2, vec2};

/// In pixels a second, gained every second.
const GRAVITY: f32 = 1600.0;
const SIZE: Vec2 = vec2(96.0, 96.0);

#[derive(PartialEq)]
pub struct Platform {
    pub left: f32,
    pub right: f32,
    pub y: f32,
}

impl Platform {
    pub const fn new(left: f32, right: f32, y: f32) -> Self {
        Self { left, right, y }
    }

    /// Whether `body` has just come down through the line.
    fn catches(&self, body: &Body, last_foot: f32) -> bool {
        let rect = body.rect();
        let overlaps = rect.left() < self.right && self.left < rect.right();
        overlaps && last_foot <= self.y && self.y <= body.feet.y
    }
}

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

    pub fn update(&mut self, platforms: &[Platform], dt: f32) {
        let last_foot = self.feet.y;
        self.velocity.y += GRAVITY * dt;
        self.feet += self.velocity * dt;

        for platform in platforms {
            if platform.catches(self, last_foot) {
                self.feet.y = platform.y;
                self.velocity.y = 0.0;
            }
        }
    }
}
