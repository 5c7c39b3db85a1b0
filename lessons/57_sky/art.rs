//! The pictures, loaded once.

use assets::plane_war::ART;
use shared::{Image, Result};

pub struct Art {
    pub sea: Image,
    pub clouds: Image,
}

impl Art {
    pub fn load() -> Result<Self> {
        Ok(Self {
            sea: Image::load(&ART, "sea.png")?,
            clouds: Image::load(&ART, "clouds.png")?,
        })
    }
}
