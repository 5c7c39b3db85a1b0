//! The three sizes of rock, and what depends on them.

use shared::Color;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Size {
    Big,
    Medium,
    Small,
}

impl Size {
    pub fn radius(self) -> f32 {
        match self {
            Self::Big => 16.0,
            Self::Medium => 8.0,
            Self::Small => 4.0,
        }
    }

    pub fn color(self) -> Color {
        match self {
            Self::Big => Color::hex(0xc3a2ff),
            Self::Medium => Color::hex(0xff8fc7),
            Self::Small => Color::hex(0xffc46b),
        }
    }

    /// The size of the pieces after a hit. A small rock leaves none.
    pub fn smaller(self) -> Option<Self> {
        match self {
            Self::Big => Some(Self::Medium),
            Self::Medium => Some(Self::Small),
            Self::Small => None,
        }
    }
}
