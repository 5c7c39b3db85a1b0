//! The kinds of bullet, and the numbers that set them apart.

use shared::{Vec2, vec2};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shot {
    Pea,
    Sun,
}

pub struct Stats {
    /// As fired to the right.
    pub velocity: Vec2,
    pub gravity: f32,
    pub damage: u32,
    /// What a hit earns its owner.
    pub energy: u32,
    /// Whether it stops where it hits, or flies on as it breaks.
    pub explodes: bool,
    /// What a hit does to the camera.
    pub shake: Option<Shake>,
}

pub struct Shake {
    pub strength: f32,
    pub duration: f32,
}

const PEA: Stats = Stats {
    velocity: vec2(750.0, 0.0),
    gravity: 0.0,
    damage: 10,
    energy: 25,
    explodes: false,
    shake: None,
};

const SUN: Stats = Stats {
    velocity: vec2(250.0, -500.0),
    gravity: 1000.0,
    damage: 20,
    energy: 35,
    explodes: true,
    shake: Some(Shake {
        strength: 5.0,
        duration: 0.25,
    }),
};

impl Shot {
    pub fn stats(self) -> Stats {
        match self {
            Self::Pea => PEA,
            Self::Sun => SUN,
        }
    }
}
