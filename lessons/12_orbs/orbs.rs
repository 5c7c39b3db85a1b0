//! The hero's only weapon. Orbs have no state: the time says where they are.

use std::f32::consts::TAU;

use shared::Vec2;
use shared::math::sin;

pub const COUNT: usize = 3;
/// In radians a second.
const TURN_SPEED: f32 = 5.5;
const DISTANCE: f32 = 100.0;
/// How far the ring grows and shrinks, and how quickly.
const PULSE_SIZE: f32 = 25.0;
const PULSE_SPEED: f32 = 4.5;

/// The centre of each orb, `time` seconds into the game.
pub fn around(center: Vec2, time: f32) -> [Vec2; COUNT] {
    let distance = DISTANCE + PULSE_SIZE * sin(PULSE_SPEED * time);
    std::array::from_fn(|index| {
        let angle = TURN_SPEED * time + TAU * index as f32 / COUNT as f32;
        center + Vec2::from_angle(angle) * distance
    })
}
