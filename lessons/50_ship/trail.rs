//! Where the ship has been. The faster it went, the wider the echoes are spaced.

use shared::{Canvas, Timer};

use crate::ship::{COLOR, HULL};
use crate::wireframe::{self, Pose};

/// The seconds between echoes, and how many of them are kept.
const INTERVAL: f32 = 0.2;
const ECHOES: usize = 30;

pub struct Trail {
    /// The newest comes first.
    poses: Vec<Pose>,
    flash: Timer,
}

impl Trail {
    pub fn new() -> Self {
        Self {
            poses: Vec::new(),
            flash: Timer::repeating(INTERVAL),
        }
    }

    pub fn update(&mut self, dt: f32, pose: Pose) {
        if self.flash.tick(dt) > 0 {
            self.poses.insert(0, pose);
            self.poses.truncate(ECHOES);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (age, &pose) in self.poses.iter().enumerate() {
            let alpha = 140 - 120 * age / ECHOES;
            wireframe::draw(canvas, &HULL, pose, COLOR.with_alpha(alpha as u8));
        }
    }
}
