//! Where the ship has been. The faster it went, the wider the echoes are spaced.

use shared::{Canvas, Timer};

use crate::ship::{COLOR, HULL};
use crate::wireframe::{self, Pose};

/// The seconds between echoes, and how many of them are kept.
const INTERVAL: f32 = 0.2;
const ECHOES: usize = 30;
/// The alpha of the newest echo, and how much of it the oldest has lost.
const ALPHA: usize = 140;
const FADE: usize = 120;

pub struct Trail {
    /// The newest comes first.
    poses: Vec<Pose>,
    timer: Timer,
}

impl Trail {
    pub fn new() -> Self {
        Self {
            poses: Vec::new(),
            timer: Timer::repeating(INTERVAL),
        }
    }

    pub fn update(&mut self, dt: f32, pose: Pose) {
        if self.timer.tick(dt) > 0 {
            self.poses.insert(0, pose);
            self.poses.truncate(ECHOES);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (age, &pose) in self.poses.iter().enumerate() {
            let alpha = ALPHA - FADE * age / ECHOES;
            wireframe::draw(canvas, &HULL, pose, COLOR.with_alpha(alpha as u8));
        }
    }
}
