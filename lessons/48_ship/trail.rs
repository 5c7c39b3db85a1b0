//! Where the ship has been. The faster it went, the wider the echoes are spaced.

use shared::{Canvas, Timer};

use crate::ship::{COLOR, HULL};
use crate::wireframe::{self, Pose};

pub struct Trail {
    /// The newest comes first.
    poses: Vec<Pose>,
    flash: Timer,
}

impl Trail {
    pub fn new() -> Self {
        Self {
            poses: Vec::new(),
            flash: Timer::repeating(0.2),
        }
    }

    pub fn update(&mut self, dt: f32, pose: Pose) {
        if self.flash.tick(dt) > 0 {
            self.poses.insert(0, pose);
            self.poses.truncate(30);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (age, &pose) in self.poses.iter().enumerate() {
            wireframe::draw(canvas, &HULL, pose, COLOR.with_alpha(140 - 4 * age as u8));
        }
    }
}
