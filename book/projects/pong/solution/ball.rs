//! The ball, and how it bounces.

use shared::{Rect, Vec2, vec2};

use crate::SCREEN;
use crate::court::Side;
use crate::paddle::Paddle;

pub const RADIUS: f32 = 8.0;
/// Speeds across the court, in pixels a second.
const SERVE_SPEED: f32 = 400.0;
const SPEED_GAIN: f32 = 50.0;
const TOP_SPEED: f32 = 700.0;
/// The speed up or down, for each pixel between the ball and the paddle's middle.
const AIM: f32 = 8.0;

pub struct Ball {
    pub center: Vec2,
    pub velocity: Vec2,
}

impl Ball {
    pub fn new() -> Self {
        Self {
            center: SCREEN / 2.0,
            velocity: Vec2::ZERO,
        }
    }

    pub fn serve(&mut self, towards: Side) {
        self.velocity = vec2(towards.direction() * SERVE_SPEED, 0.0);
    }

    pub fn fly(&mut self, dt: f32) {
        self.center += self.velocity * dt;
        // Setting the sign, and not flipping it, keeps the ball from sticking.
        if self.center.y < RADIUS {
            self.velocity.y = self.velocity.y.abs();
        }
        if self.center.y > SCREEN.y - RADIUS {
            self.velocity.y = -self.velocity.y.abs();
        }
    }

    /// The side that the ball is flying to.
    pub fn heading(&self) -> Side {
        if self.velocity.x > 0.0 {
            Side::Right
        } else {
            Side::Left
        }
    }

    pub fn touches(&self, paddle: &Paddle) -> bool {
        Rect::centered(self.center, Vec2::splat(2.0 * RADIUS)).overlaps(paddle.rect())
    }

    pub fn bounce_off(&mut self, paddle: &Paddle) {
        let speed = (self.velocity.x.abs() + SPEED_GAIN).min(TOP_SPEED);
        self.velocity.x = self.heading().other().direction() * speed;
        self.velocity.y = AIM * (self.center.y - paddle.center.y);
    }

    pub fn is_out(&self) -> bool {
        self.center.x < 0.0 || self.center.x > SCREEN.x
    }
}
