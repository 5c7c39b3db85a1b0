//! Who attacks, and when.

use shared::{Timer, Vec2, vec2};

use crate::stage::Stage;
use crate::stats::{HEAVY, RAIDER};
use crate::tank::Tank;

pub const WAVE_COUNT: usize = 3;
const RAIDER_SPAWN_POINTS: [Vec2; 3] = [vec2(96.0, 112.0), vec2(640.0, 112.0), vec2(1184.0, 112.0)];
/// Each wave after the first uses one more of these.
const HEAVY_SPAWN_POINTS: [Vec2; WAVE_COUNT - 1] = [vec2(96.0, 368.0), vec2(1184.0, 368.0)];
/// The seconds between the end of one wave and the next.
const BREAK_TIME: f32 = 2.5;

pub struct Waves {
    pub sent: usize,
    /// The break between one wave and the next.
    break_timer: Timer,
}

impl Waves {
    pub fn new() -> Self {
        Self {
            sent: 0,
            break_timer: Timer::spent(BREAK_TIME),
        }
    }

    /// Call this while the field is clear of enemies.
    pub fn update(&mut self, stage: &mut Stage) {
        self.break_timer.tick(stage.ctx.dt);
        if self.break_timer.is_finished() && self.sent < WAVE_COUNT {
            self.send(stage);
            self.sent += 1;
            self.break_timer.restart();
        }
    }

    fn send(&self, stage: &mut Stage) {
        for point in RAIDER_SPAWN_POINTS {
            stage.add(Tank::new(&stage.art.raider, &RAIDER, point));
            stage.show_effect(&stage.art.smoke, point);
        }
        for &point in &HEAVY_SPAWN_POINTS[..self.sent] {
            stage.add(Tank::new(&stage.art.heavy, &HEAVY, point));
            stage.show_effect(&stage.art.smoke, point);
        }
    }
}
