//! Who attacks, and when.

use shared::{Timer, Vec2, vec2};

use crate::model::{HEAVY, RAIDER};
use crate::stage::Stage;
use crate::tank::Tank;

pub const WAVES: usize = 3;
const RAIDER_GATES: [Vec2; 3] = [vec2(96.0, 112.0), vec2(640.0, 112.0), vec2(1184.0, 112.0)];
/// Each wave after the first uses one more of these.
const HEAVY_GATES: [Vec2; WAVES - 1] = [vec2(96.0, 368.0), vec2(1184.0, 368.0)];
/// In seconds.
const LULL: f32 = 2.5;

pub struct Waves {
    pub sent: usize,
    /// The peace between one wave and the next.
    lull: Timer,
}

impl Waves {
    pub fn new() -> Self {
        Self {
            sent: 0,
            lull: Timer::spent(LULL),
        }
    }

    /// Call this while the field is clear of enemies.
    pub fn prepare(&mut self, stage: &mut Stage) {
        self.lull.tick(stage.ctx.dt);
        if self.lull.is_finished() && self.sent < WAVES {
            self.send(stage);
            self.sent += 1;
            self.lull.restart();
        }
    }

    fn send(&self, stage: &mut Stage) {
        for gate in RAIDER_GATES {
            stage.add(Tank::new(&stage.art.raider, &RAIDER, gate));
            stage.show(&stage.art.smoke, gate);
        }
        for &gate in &HEAVY_GATES[..self.sent] {
            stage.add(Tank::new(&stage.art.heavy, &HEAVY, gate));
            stage.show(&stage.art.smoke, gate);
        }
    }
}
