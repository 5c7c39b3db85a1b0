//! Every picture in the game, loaded once.

use assets::tank::ART;
use shared::{Atlas, Image, Result};

const HULL_FRAMES: u32 = 16;

pub struct Art {
    pub field: Image,
    /// It starts facing right and turns clockwise.
    pub hull: Atlas,
}

impl Art {
    pub fn load() -> Result<Self> {
        Ok(Self {
            field: Image::load(&ART, "field.png")?,
            hull: Atlas::load_strip(&ART, "player_hull.png", HULL_FRAMES)?,
        })
    }
}
