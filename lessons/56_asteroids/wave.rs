//! The rocks that come when the field has been cleared.

use shared::{Rng, Vec2, vec2};

use crate::field;
use crate::rock::Rock;
use crate::size::Size;

/// Half the field's width away, which is as far sideways as anything can be.
const OFFSETS_FROM_SHIP: [Vec2; 2] = [vec2(80.0, -25.0), vec2(80.0, 25.0)];
/// In units a second: where the speed starts, what each wave adds, and its limit.
const FIRST_SPEED: f32 = 10.0;
const EXTRA_SPEED: f32 = 4.0;
const TOP_SPEED: f32 = 34.0;

/// The two rocks of wave `number`. Each wave is faster, up to a limit.
pub fn rocks(number: u32, ship: Vec2, rng: &mut Rng) -> [Rock; 2] {
    let speed = (FIRST_SPEED + EXTRA_SPEED * (number - 1) as f32).min(TOP_SPEED);
    OFFSETS_FROM_SHIP
        .map(|offset| Rock::drifting(field::wrap(ship + offset), Size::Big, speed, rng))
}
