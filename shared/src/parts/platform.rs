//! Things that fall, and the one-way platforms that catch them.

use glam::{Vec2, vec2};

use crate::basics::rect::Rect;

/// A level line that can be stood on from above, and passed through from below.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Platform {
    /// The `x` of its left end.
    pub left: f32,
    /// The `x` of its right end.
    pub right: f32,
    /// Where feet rest.
    pub y: f32,
}

impl Platform {
    /// A line from `left` to `right`, at height `y`.
    pub const fn new(left: f32, right: f32, y: f32) -> Self {
        Self { left, right, y }
    }

    /// Whether `body` has just come down through the line. Comparing where its
    /// feet were with where they are leaves no gap for a fast fall to slip through.
    fn catches(self, body: &Body, last_foot: f32) -> bool {
        let rect = body.rect();
        let overlaps = rect.left() < self.right && self.left < rect.right();
        overlaps && last_foot <= self.y && self.y <= body.feet.y
    }
}

/// A box that moves under gravity.
///
/// ```
/// use shared::{Body, Platform, Rect};
///
/// let floor = [Platform::new(0.0, 500.0, 300.0)];
/// let mut body = Body::new(Rect::new(100.0, 0.0, 50.0, 50.0));
/// let landed = body.update(1600.0, &floor, 1.0);
/// assert!(landed);
/// assert_eq!(body.feet.y, 300.0);
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Body {
    /// The middle of its bottom edge. Keeping this, and not a top corner, lets
    /// it stand *exactly* on a line, with no sum to be rounded.
    pub feet: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    size: Vec2,
    grounded: bool,
}

impl Body {
    /// A body that fills `rect`, at rest in the air.
    pub fn new(rect: Rect) -> Self {
        Self {
            feet: vec2(rect.center().x, rect.bottom()),
            velocity: Vec2::ZERO,
            size: rect.size,
            grounded: false,
        }
    }

    /// The room that it takes up.
    pub fn rect(&self) -> Rect {
        Rect::at(self.feet - self.size * vec2(0.5, 1.0), self.size)
    }

    /// Whether a platform is holding it up.
    pub fn is_grounded(&self) -> bool {
        self.grounded
    }

    /// Leaps upwards at `speed`, if it has ground to push on. Returns whether it did.
    pub fn jump(&mut self, speed: f32) -> bool {
        if !self.grounded {
            return false;
        }
        self.velocity.y = -speed;
        self.grounded = false;
        true
    }

    /// Moves for `dt` seconds, along the same curve whatever `dt` is.
    /// Returns `true` from the one update in which it lands.
    pub fn update(&mut self, gravity: f32, platforms: &[Platform], dt: f32) -> bool {
        let (last_foot, was_grounded) = (self.feet.y, self.grounded);
        self.feet += self.velocity * dt;
        self.feet.y += 0.5 * gravity * dt * dt;
        self.velocity.y += gravity * dt;

        self.grounded = false;
        // Each catch lifts the feet, so of several lines crossed the highest wins.
        for platform in platforms {
            if platform.catches(self, last_foot) {
                self.feet.y = platform.y;
                self.velocity.y = 0.0;
                self.grounded = true;
            }
        }
        self.grounded && !was_grounded
    }
}
