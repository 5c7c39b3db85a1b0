//! The kinds of foe. They differ only in numbers and pictures, so they are data.

use std::rc::Rc;

use assets::plane_war::ART;
use shared::{Atlas, Result};

/// Name, pixels a second, and its share of the foes that come.
#[rustfmt::skip]
const TABLE: &[(&str, f32, u32)] = &[
    ("small", 200.0, 3),
    ("medium", 133.0, 2),
    ("big", 67.0, 1),
];

/// What all the foes of one kind have in common.
pub struct Kind {
    pub speed: f32,
    pub share: u32,
    pub flying: Atlas,
}

pub fn load_all() -> Result<Vec<Rc<Kind>>> {
    let mut kinds = Vec::new();
    for &(name, speed, share) in TABLE {
        let flying = Atlas::load(&ART, name)?;
        kinds.push(Rc::new(Kind {
            speed,
            share,
            flying,
        }));
    }
    Ok(kinds)
}
