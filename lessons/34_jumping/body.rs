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

/// Two ways to work out where gravity takes a body in one update.
#[derive(Debug, Clone, Copy)]
pub enum Step {
    /// Speeds up, and then moves as if it had been that fast all along.
    Rough,
    Exact,
}

pub struct Body {
    /// The middle of its bottom edge.
    pub feet: Vec2,
    pub velocity: Vec2,
    /// Whether a platform caught it in the last update.
    pub grounded: bool,
}

impl Body {
    pub fn new(feet: Vec2) -> Self {
        Self {
            feet,
            velocity: Vec2::ZERO,
            grounded: false,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::at(self.feet - SIZE * vec2(0.5, 1.0), SIZE)
    }

    /// Leaps upwards, if it has ground to push on. Returns whether it did.
    pub fn jump(&mut self, speed: f32) -> bool {
        if !self.grounded {
            return false;
        }
        self.velocity.y = -speed;
        self.grounded = false;
        true
    }

    pub fn update(&mut self, step: Step, platforms: &[Platform], dt: f32) {
        let last_foot = self.feet.y;
        match step {
            Step::Rough => {
                self.velocity.y += GRAVITY * dt;
                self.feet += self.velocity * dt;
            }
            Step::Exact => {
                self.feet += self.velocity * dt;
                self.feet.y += 0.5 * GRAVITY * dt * dt;
                self.velocity.y += GRAVITY * dt;
            }
        }

        self.grounded = false;
        for platform in platforms {
            if platform.catches(self, last_foot) {
                self.feet.y = platform.y;
                self.velocity.y = 0.0;
                self.grounded = true;
            }
        }
    }
}
