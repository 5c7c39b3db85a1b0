//! The numbers that make one sort of tank differ from another.

use crate::unit::Side;

/// Speeds are in pixels a second, and times in seconds.
pub struct Stats {
    pub side: Side,
    pub health: u32,
    pub speed: f32,
    pub reload_time: f32,
    pub shell_speed: f32,
    /// How long it blinks after a hit, and cannot be hit again.
    pub shield_time: f32,
}

pub const PLAYER: Stats = Stats {
    side: Side::Player,
    health: 5,
    speed: 200.0,
    reload_time: 0.4,
    shell_speed: 560.0,
    shield_time: 1.2,
};

pub const RAIDER: Stats = Stats {
    side: Side::Enemy,
    health: 2,
    speed: 100.0,
    reload_time: 2.0,
    shell_speed: 280.0,
    shield_time: 0.25,
};

pub const HEAVY: Stats = Stats {
    health: 4,
    speed: 65.0,
    reload_time: 1.4,
    shell_speed: 380.0,
    ..RAIDER
};
