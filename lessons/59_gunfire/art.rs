//! The pictures, loaded once.

use assets::plane_war::ART;
use shared::{Atlas, Image, Result};

pub struct Art {
    pub sea: Image,
    pub clouds: Image,
    pub player: Atlas,
    pub bullet: Image,
}

impl Art {
    pub fn load() -> Result<Self> {
        Ok(Self {
            sea: Image::load(&ART, "sea.png")?,
            clouds: Image::load(&ART, "clouds.png")?,
            player: Atlas::load(&ART, "player")?,
            bullet: Image::load(&ART, "bullet.png")?,
        })
    }
}
