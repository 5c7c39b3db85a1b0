//! The kinds of foe. They differ only in numbers and pictures, so they are data.

use std::rc::Rc;

use assets::plane_war::ART;
use shared::{Atlas, Color, Image, Result};

/// The numbers that make one kind different from another.
#[derive(Clone, Copy)]
pub struct Stats {
    /// The name of its pictures.
    pub name: &'static str,
    /// Hit points: how many bullets it takes to kill.
    pub hp: u32,
    /// In pixels a second.
    pub speed: f32,
    /// How often it comes, compared with the other kinds.
    pub weight: u32,
}

const TABLE: &[Stats] = &[
    Stats {
        name: "small",
        hp: 1,
        speed: 200.0,
        weight: 3,
    },
    Stats {
        name: "medium",
        hp: 3,
        speed: 133.0,
        weight: 2,
    },
    Stats {
        name: "big",
        hp: 5,
        speed: 67.0,
        weight: 1,
    },
];

/// What all the foes of one kind have in common.
pub struct Kind {
    pub stats: Stats,
    pub flying: Atlas,
    /// Shown for a moment after a hit.
    pub flash: Image,
}

pub fn load_all() -> Result<Vec<Rc<Kind>>> {
    let mut kinds = Vec::new();
    for &stats in TABLE {
        let flying = Atlas::load(&ART, stats.name)?;
        kinds.push(Rc::new(Kind {
            stats,
            flash: flying.frames()[0].silhouette(Color::WHITE),
            flying,
        }));
    }
    Ok(kinds)
}
