//! The mind of an enemy tank.

use std::f32::consts::TAU;

use rand::RngExt;
use shared::{Timer, Vec2};

use crate::map;
use crate::orders::Orders;
use crate::stage::Stage;

/// The seconds between one change of mind and the next.
const PATIENCE: f32 = 1.2;
/// How strongly a new course leans towards the player.
const BIAS: f32 = 0.7;
/// In radians a second: slow enough for the player to see a shot coming.
const TURRET_SPEED: f32 = 2.0;
/// It fires when it is within this many radians of its target.
const ON_TARGET: f32 = 0.08;

pub struct Crew {
    course: Vec2,
    /// Runs out when it has held one course for long enough.
    patience: Timer,
    last_center: Vec2,
}

impl Crew {
    pub fn new() -> Self {
        Self {
            course: Vec2::Y,
            patience: Timer::repeating(PATIENCE),
            last_center: Vec2::ZERO,
        }
    }

    pub fn orders(&mut self, center: Vec2, aim: Vec2, stage: &mut Stage) -> Orders {
        let to_target = (stage.target - center).normalize_or(Vec2::Y);
        let stuck = center == self.last_center;
        self.last_center = center;
        if self.patience.tick(stage.ctx.dt) > 0 || stuck {
            // Any way at all, leaning towards the player, and then the nearest axis.
            let whim = Vec2::from_angle(stage.ctx.rng.random_range(0.0..TAU));
            self.course = nearest_axis(whim + BIAS * to_target);
        }
        let in_sight = map::is_clear(center, stage.target);
        let wanted = if in_sight { to_target } else { self.course };
        Orders {
            drive: self.course,
            aim: aim.rotate_towards(wanted, TURRET_SPEED * stage.ctx.dt),
            fire: in_sight && aim.angle_to(to_target).abs() < ON_TARGET,
        }
    }
}

fn nearest_axis(way: Vec2) -> Vec2 {
    let axis = if way.x.abs() > way.y.abs() {
        Vec2::X
    } else {
        Vec2::Y
    };
    axis * way.signum()
}
