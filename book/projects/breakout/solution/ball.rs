//! The ball, and how it bounces.

use shared::{Rect, Vec2, vec2};

use crate::SCREEN;

pub const RADIUS: f32 = 6.0;
/// Up or down, in pixels a second.
const SPEED: f32 = 400.0;
/// The speed sideways, for each pixel between the ball and the paddle's middle.
const AIM: f32 = 5.0;

#[derive(Clone, Copy)]
pub struct Ball {
    pub center: Vec2,
    pub velocity: Vec2,
}

impl Ball {
    pub fn resting_on(paddle: Rect) -> Self {
        Self {
            center: vec2(paddle.center().x, paddle.top() - RADIUS),
            velocity: Vec2::ZERO,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::centered(self.center, Vec2::splat(2.0 * RADIUS))
    }

    pub fn fly(&mut self, dt: f32) {
        self.center += self.velocity * dt;
        // Setting the sign, and not flipping it, keeps the ball from sticking.
        if self.center.x < RADIUS {
            self.velocity.x = self.velocity.x.abs();
        }
        if self.center.x > SCREEN.x - RADIUS {
            self.velocity.x = -self.velocity.x.abs();
        }
        if self.center.y < RADIUS {
            self.velocity.y = SPEED;
        }
    }

    pub fn lands_on(&self, paddle: Rect) -> bool {
        self.velocity.y > 0.0 && self.rect().overlaps(paddle)
    }

    pub fn leave(&mut self, paddle: Rect) {
        self.velocity = vec2(AIM * (self.center.x - paddle.center().x), -SPEED);
    }

    /// Goes back to where it was `before` it touched the brick, and turns round.
    pub fn bounce_off(&mut self, brick: Rect, before: Rect) {
        self.center = before.center();
        if before.right() <= brick.left() || before.left() >= brick.right() {
            self.velocity.x = -self.velocity.x;
        } else {
            self.velocity.y = -self.velocity.y;
        }
    }
}
