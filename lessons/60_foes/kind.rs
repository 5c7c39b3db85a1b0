//! The kinds of foe. They differ only in numbers and pictures, so they are data.

use std::rc::Rc;

use assets::plane_war::ART;
use shared::{Atlas, Result};

/// The numbers that make one kind different from another.
#[derive(Clone, Copy)]
pub struct Stats {
    /// The name of its pictures.
    pub name: &'static str,
    /// In pixels a second.
    pub speed: f32,
    /// How often it comes, compared with the other kinds.
    pub weight: u32,
}

const TABLE: &[Stats] = &[
    Stats {
        name: "small",
        speed: 200.0,
        weight: 3,
    },
    Stats {
        name: "medium",
        speed: 133.0,
        weight: 2,
    },
    Stats {
        name: "big",
        speed: 67.0,
        weight: 1,
    },
];

/// What all the foes of one kind have in common.
pub struct Kind {
    pub stats: Stats,
    pub flying: Atlas,
}

pub fn load_all() -> Result<Vec<Rc<Kind>>> {
    let mut kinds = Vec::new();
    for &stats in TABLE {
        let flying = Atlas::load(&ART, stats.name)?;
        kinds.push(Rc::new(Kind { stats, flying }));
    }
    Ok(kinds)
}
