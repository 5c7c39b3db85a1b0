//! The rocks that come when the field has been cleared.

use shared::{Rng, Vec2, vec2};

use crate::field;
use crate::rock::{self, Rock};

/// Half the field's width away, which is as far sideways as anything can be.
const FROM_SHIP: [Vec2; 2] = [vec2(80.0, -25.0), vec2(80.0, 25.0)];

/// The two rocks of wave `number`. Each wave is faster, up to a limit.
pub fn rocks(number: u32, ship: Vec2, rng: &mut Rng) -> [Rock; 2] {
    let speed = (6.0 + 4.0 * number as f32).min(34.0);
    FROM_SHIP.map(|offset| Rock::adrift(field::wrap(ship + offset), rock::BIG, speed, rng))
}
