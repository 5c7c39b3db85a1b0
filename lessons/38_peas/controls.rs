//! Which keys belong to whom, and what they ask for.

use shared::{Input, Key, key_name};

pub struct Keys {
    pub left: Key,
    pub right: Key,
    pub jump: Key,
    pub attack: Key,
}

/// One entry for each player. Edit these to suit your keyboard.
pub const KEYS: [Keys; 2] = [
    Keys {
        left: Key::KeyA,
        right: Key::KeyD,
        jump: Key::KeyW,
        attack: Key::KeyF,
    },
    Keys {
        left: Key::ArrowLeft,
        right: Key::ArrowRight,
        jump: Key::ArrowUp,
        attack: Key::Period,
    },
];

/// What a player wants in this update. The rules decide what they get.
#[derive(Default, Clone, Copy)]
pub struct Intent {
    /// −1 for left, 1 for right, or 0.
    pub run: f32,
    pub jump: bool,
    pub attack: bool,
}

impl Keys {
    pub fn read(&self, input: &Input) -> Intent {
        // A quick tap can be over before the update that hears of it.
        let held = |key| input.is_down(key) || input.was_pressed(key);
        Intent {
            run: match (held(self.left), held(self.right)) {
                (true, false) => -1.0,
                (false, true) => 1.0,
                _ => 0.0,
            },
            jump: input.was_pressed(self.jump),
            attack: held(self.attack),
        }
    }

    pub fn hint(&self) -> String {
        let keys = [self.left, self.right, self.jump, self.attack];
        keys.map(key_name).join(" ")
    }
}
