//! Who attacks, and when.

use rand::RngExt;
use shared::{Timer, Vec2, vec2};

use crate::FIELD;
use crate::mine::Mine;
use crate::stage::Stage;
use crate::stats::{HEAVY, RAIDER};
use crate::tank::Tank;

pub const WAVE_COUNT: usize = 3;
const RAIDER_SPAWN_POINTS: [Vec2; 3] = [vec2(96.0, 112.0), vec2(640.0, 112.0), vec2(1184.0, 112.0)];
/// Each wave after the first uses one more of these.
const HEAVY_SPAWN_POINTS: [Vec2; WAVE_COUNT - 1] = [vec2(96.0, 368.0), vec2(1184.0, 368.0)];
/// The seconds between the end of one wave and the next.
const BREAK_TIME: f32 = 2.5;
const LEFT_MINE_START: Vec2 = vec2(40.0, 368.0);
const RIGHT_MINE_START: Vec2 = vec2(1240.0, 368.0);
/// Each is one unit long.
const DOWN_RIGHT: Vec2 = vec2(0.8, 0.6);
const DOWN_LEFT: Vec2 = vec2(-0.8, 0.6);
/// How far above or below its start a mine may appear.
const MINE_SPREAD: f32 = 280.0;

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
        for _ in 0..=self.sent {
            send_mine(stage);
        }
    }
}

/// It starts on the side far from the player, who then has time to see it.
fn send_mine(stage: &mut Stage) {
    let (start, direction) = if stage.target.x > FIELD.center().x {
        (LEFT_MINE_START, DOWN_RIGHT)
    } else {
        (RIGHT_MINE_START, DOWN_LEFT)
    };
    let offset = stage.ctx.rng.random_range(-MINE_SPREAD..MINE_SPREAD);
    stage.add(Mine::new(stage.art, start + vec2(0.0, offset), direction));
}
