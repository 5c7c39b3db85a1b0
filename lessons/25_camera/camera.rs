//! A camera, built by hand.

use shared::{Vec2, math};

#[derive(Default)]
pub struct Camera {
    position: Vec2,
}

impl Camera {
    /// The point of the world in the screen's top-left corner.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    pub fn to_screen(&self, world: Vec2) -> Vec2 {
        world - self.position
    }

    /// Closes 63% of the gap to `goal` in every `lag` seconds.
    pub fn follow(&mut self, goal: Vec2, lag: f32, dt: f32) {
        let gap_left = math::exp(-dt / lag);
        self.position = goal + (self.position - goal) * gap_left;
    }
}
