//! What a tank is told to do.

use shared::{Input, Key, Mouse, Vec2};

pub struct Orders {
    /// The way to go: one unit long, or zero to stand still.
    pub drive: Vec2,
    /// The way to point the gun: one unit long.
    pub aim: Vec2,
    pub fire: bool,
}

impl Orders {
    /// The player's orders for a tank whose middle is at `center`.
    pub fn from_input(input: &Input, center: Vec2) -> Self {
        let across = axis(input, Key::KeyA, Key::KeyD);
        let down = axis(input, Key::KeyW, Key::KeyS);
        Self {
            drive: Vec2::new(across, down).normalize_or_zero(),
            aim: (input.mouse() - center).normalize_or(Vec2::NEG_Y),
            fire: input.was_pressed(Mouse::Left) || input.is_down(Mouse::Left),
        }
    }
}

/// -1 or 1 while one of two opposite keys is held, and 0 for both or neither.
fn axis(input: &Input, negative: Key, positive: Key) -> f32 {
    match (input.is_down(negative), input.is_down(positive)) {
        (true, false) => -1.0,
        (false, true) => 1.0,
        _ => 0.0,
    }
}
