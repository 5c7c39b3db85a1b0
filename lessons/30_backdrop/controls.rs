//! Which keys belong to whom.

use shared::Key;

pub struct Keys {
    pub left: Key,
    pub right: Key,
}

/// One entry for each player. Edit these to suit your keyboard.
pub const KEYS: [Keys; 2] = [
    Keys {
        left: Key::KeyA,
        right: Key::KeyD,
    },
    Keys {
        left: Key::ArrowLeft,
        right: Key::ArrowRight,
    },
];
