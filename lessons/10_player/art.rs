//! Every picture in the game, loaded once.

use assets::survivor::ART;
use shared::{Atlas, Image, Result};

use crate::figure::Figure;

pub struct Art {
    pub meadow: Image,
    pub hero: Figure,
}

impl Art {
    pub fn load() -> Result<Self> {
        Ok(Self {
            meadow: Image::load(&ART, "meadow.png")?,
            hero: Figure::new(
                Atlas::load(&ART, "hero")?,
                Image::load(&ART, "hero_shadow.png")?,
            ),
        })
    }
}
