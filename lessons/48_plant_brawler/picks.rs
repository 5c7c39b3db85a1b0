//! What the selector tells the match.

use crate::kind::Kind;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Picks {
    /// Player one's fighter, then player two's.
    pub kinds: [Kind; 2],
    /// Whether the computer plays for player two.
    pub computer: bool,
}

impl Default for Picks {
    fn default() -> Self {
        Self {
            kinds: [Kind::Peashooter, Kind::Sunflower],
            computer: false,
        }
    }
}
