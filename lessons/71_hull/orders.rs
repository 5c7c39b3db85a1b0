//! What a tank is told to do.

use shared::{Input, Key, Vec2};

pub struct Orders {
    /// The way to go: one unit long, or zero to stand still.
    pub drive: Vec2,
}

impl Orders {
    /// The player's orders.
    pub fn from_input(input: &Input) -> Self {
        let held = |key| f32::from(input.is_down(key));
        let across = held(Key::KeyD) - held(Key::KeyA);
        let down = held(Key::KeyS) - held(Key::KeyW);
        Self {
            drive: Vec2::new(across, down).normalize_or_zero(),
        }
    }
}
