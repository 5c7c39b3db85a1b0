//! The kinds of foe. They differ only in numbers and pictures, so they are data.

use std::rc::Rc;

use assets::plane_war::ART;
use shared::{Atlas, Color, Image, Result};

/// Name, hit points, pixels a second, and its share of the foes that come.
const TABLE: &[(&str, u32, f32, u32)] = &[
    ("small", 1, 200.0, 3),
    ("medium", 3, 133.0, 2),
    ("big", 5, 67.0, 1),
];

/// What all the foes of one kind have in common.
pub struct Kind {
    pub hp: u32,
    pub speed: f32,
    pub share: u32,
    pub flying: Atlas,
    /// Shown for a moment after a hit.
    pub flash: Image,
}

pub fn load_all() -> Result<Vec<Rc<Kind>>> {
    let mut kinds = Vec::new();
    for &(name, hp, speed, share) in TABLE {
        let flying = Atlas::load(&ART, name)?;
        kinds.push(Rc::new(Kind {
            hp,
            speed,
            share,
            flash: flying.frames()[0].silhouette(Color::WHITE),
            flying,
        }));
    }
    Ok(kinds)
}
