//! An enemy that walks from side to side.

use shared::{Rect, Vec2, vec2};

const SIZE: Vec2 = vec2(36.0, 28.0);
/// In pixels a second.
const SPEED: f32 = 100.0;

#[derive(Clone, Copy)]
pub struct Slime {
    /// The middle of its bottom edge.
    pub feet: Vec2,
    /// 1 for right, and -1 for left.
    pub facing: f32,
    left: f32,
    right: f32,
}

impl Slime {
    pub const fn new(left: f32, right: f32, y: f32) -> Self {
        Self {
            feet: vec2(left, y),
            facing: 1.0,
            left,
            right,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::at(self.feet - SIZE * vec2(0.5, 1.0), SIZE)
    }

    pub fn update(&mut self, dt: f32) {
        self.feet.x += self.facing * SPEED * dt;
        if self.feet.x > self.right {
            self.facing = -1.0;
        }
        if self.feet.x < self.left {
            self.facing = 1.0;
        }
    }
}
