//! Every picture in the game, loaded once.

use assets::tank::ART;
use shared::{Atlas, Image, Result};

const HULL_FRAMES: u32 = 16;
const TURRET_FRAMES: u32 = 32;

/// The two strips of one tank. Each starts facing right and turns clockwise.
#[derive(Clone)]
pub struct Skin {
    pub hull: Atlas,
    pub turret: Atlas,
}

impl Skin {
    fn load(name: &str) -> Result<Self> {
        Ok(Self {
            hull: Atlas::load_strip(&ART, &format!("{name}_hull.png"), HULL_FRAMES)?,
            turret: Atlas::load_strip(&ART, &format!("{name}_turret.png"), TURRET_FRAMES)?,
        })
    }
}

pub struct Art {
    pub field: Image,
    pub player: Skin,
    pub wall: Atlas,
    pub wooden_crate: Atlas,
}

impl Art {
    pub fn load() -> Result<Self> {
        Ok(Self {
            field: Image::load(&ART, "field.png")?,
            player: Skin::load("player")?,
            wall: Atlas::load_strip(&ART, "wall.png", 1)?,
            wooden_crate: Atlas::load_strip(&ART, "crate.bmp", 1)?,
        })
    }
}
