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
        let held = |key| f32::from(input.is_down(key));
        let across = held(Key::KeyD) - held(Key::KeyA);
        let down = held(Key::KeyS) - held(Key::KeyW);
        Self {
            drive: Vec2::new(across, down).normalize_or_zero(),
            aim: (input.mouse() - center).normalize_or(Vec2::NEG_Y),
            fire: input.was_pressed(Mouse::Left) || input.is_down(Mouse::Left),
        }
    }
}
