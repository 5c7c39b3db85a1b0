//! The AI (artificial intelligence) that gives an enemy tank its orders.

use std::f32::consts::TAU;

use rand::RngExt;
use shared::{Timer, Vec2};

use crate::map;
use crate::orders::Orders;
use crate::stage::Stage;

/// The seconds between one choice of direction and the next.
const DIRECTION_TIME: f32 = 1.2;
/// How strongly a new direction is pulled towards the player.
const BIAS: f32 = 0.7;
/// In radians a second: slow enough for the player to see a shot coming.
const TURRET_SPEED: f32 = 2.0;
/// It fires when it is within this many radians of its target.
const AIM_TOLERANCE: f32 = 0.08;

pub struct EnemyAi {
    direction: Vec2,
    /// Fires when it is time to choose a new direction.
    direction_timer: Timer,
    last_center: Vec2,
}

impl EnemyAi {
    pub fn new() -> Self {
        Self {
            direction: Vec2::Y,
            direction_timer: Timer::repeating(DIRECTION_TIME),
            last_center: Vec2::ZERO,
        }
    }

    pub fn orders(&mut self, center: Vec2, aim: Vec2, stage: &mut Stage) -> Orders {
        let to_target = (stage.target - center).normalize_or(Vec2::Y);
        let stuck = center == self.last_center;
        self.last_center = center;
        if self.direction_timer.tick(stage.ctx.dt) > 0 || stuck {
            // A random direction, pulled towards the player.
            let random_direction = Vec2::from_angle(stage.ctx.rng.random_range(0.0..TAU));
            self.direction = nearest_axis(random_direction + BIAS * to_target);
        }
        let in_sight = map::has_line_of_sight(center, stage.target);
        let wanted_aim = if in_sight { to_target } else { self.direction };
        Orders {
            drive: self.direction,
            aim: aim.rotate_towards(wanted_aim, TURRET_SPEED * stage.ctx.dt),
            fire: in_sight && aim.angle_to(to_target).abs() < AIM_TOLERANCE,
        }
    }
}

/// Right, left, down or up: the one that is nearest to `way`.
fn nearest_axis(way: Vec2) -> Vec2 {
    let axis = if way.x.abs() > way.y.abs() {
        Vec2::X
    } else {
        Vec2::Y
    };
    axis * way.signum()
}
