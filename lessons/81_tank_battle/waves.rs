//! Who attacks, and when.

use rand::RngExt;
use shared::{Timer, Vec2, vec2};

use crate::FIELD;
use crate::mine::Mine;
use crate::model::{HEAVY, RAIDER};
use crate::stage::Stage;
use crate::tank::Tank;

pub const WAVES: usize = 3;
const RAIDER_GATES: [Vec2; 3] = [vec2(96.0, 112.0), vec2(640.0, 112.0), vec2(1184.0, 112.0)];
/// Each wave after the first uses one more of these.
const HEAVY_GATES: [Vec2; WAVES - 1] = [vec2(96.0, 368.0), vec2(1184.0, 368.0)];
/// In seconds.
const LULL: f32 = 2.5;
/// How far to one side of the middle of the field a mine starts.
const MINE_ACROSS: f32 = 600.0;
/// How far above or below the middle it may start.
const MINE_SPREAD: f32 = 280.0;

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
        for _ in 0..=self.sent {
            send_mine(stage);
        }
    }
}

/// Rolls one in, aslant, from the far side, so that the player has time to see it.
fn send_mine(stage: &mut Stage) {
    let far_side = (FIELD.center().x - stage.target.x).signum();
    let down = stage.ctx.rng.random_range(-MINE_SPREAD..MINE_SPREAD);
    let center = FIELD.center() + vec2(MINE_ACROSS * far_side, down);
    let inwards = vec2(-0.8 * far_side, 0.6);
    stage.add(Mine::new(stage.art, center, inwards));
}
