//! Where everything is.

use shared::{Rect, Vec2, vec2};

use crate::slime::Slime;

pub const WIDTH: f32 = 2400.0;
pub const GROUND: f32 = 460.0;
pub const START: Vec2 = vec2(100.0, GROUND);
pub const FLAG: Rect = Rect::new(2290.0, 160.0, 20.0, 100.0);

/// A line that can be stood on, and jumped through from below.
pub struct Platform {
    pub left: f32,
    pub right: f32,
    pub y: f32,
}

impl Platform {
    const fn new(left: f32, right: f32, y: f32) -> Self {
        Self { left, right, y }
    }
}

pub const PLATFORMS: [Platform; 10] = [
    Platform::new(0.0, 800.0, GROUND),
    Platform::new(920.0, 1700.0, GROUND),
    Platform::new(1820.0, WIDTH, GROUND),
    Platform::new(300.0, 460.0, 360.0),
    Platform::new(520.0, 680.0, 260.0),
    Platform::new(1040.0, 1200.0, 360.0),
    Platform::new(1280.0, 1440.0, 260.0),
    Platform::new(1500.0, 1640.0, 360.0),
    Platform::new(2000.0, 2120.0, 360.0),
    Platform::new(2180.0, 2340.0, 260.0),
];

pub const COINS: [Vec2; 8] = [
    vec2(240.0, 436.0),
    vec2(380.0, 330.0),
    vec2(600.0, 170.0),
    vec2(870.0, 300.0),
    vec2(1100.0, 330.0),
    vec2(1380.0, 230.0),
    vec2(1400.0, 436.0),
    vec2(2060.0, 330.0),
];

pub const SLIMES: [Slime; 3] = [
    Slime::new(1180.0, 1480.0, GROUND),
    Slime::new(1340.0, 1560.0, GROUND),
    Slime::new(540.0, 660.0, 260.0),
];
