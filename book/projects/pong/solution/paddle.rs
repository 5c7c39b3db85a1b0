//! A paddle, and the two ways to steer it.

use shared::{Context, Key, Rect, Vec2, vec2};

use crate::SCREEN;

const SIZE: Vec2 = vec2(16.0, 100.0);
/// In pixels a second.
const SPEED: f32 = 400.0;
/// Slower than a steep shot, so that the computer can be beaten.
const COMPUTER_SPEED: f32 = 240.0;

pub struct Paddle {
    pub center: Vec2,
}

impl Paddle {
    pub fn new(x: f32) -> Self {
        Self {
            center: vec2(x, SCREEN.y / 2.0),
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::centered(self.center, SIZE)
    }

    pub fn steer(&mut self, ctx: &Context, up: Key, down: Key) {
        if ctx.input.is_down(up) {
            self.slide(-SPEED * ctx.dt);
        }
        if ctx.input.is_down(down) {
            self.slide(SPEED * ctx.dt);
        }
    }

    /// Moves towards the height `goal`, and never past it.
    pub fn follow(&mut self, goal: f32, dt: f32) {
        let reach = COMPUTER_SPEED * dt;
        self.slide((goal - self.center.y).clamp(-reach, reach));
    }

    fn slide(&mut self, distance: f32) {
        let half = SIZE.y / 2.0;
        self.center.y = (self.center.y + distance).clamp(half, SCREEN.y - half);
    }
}
