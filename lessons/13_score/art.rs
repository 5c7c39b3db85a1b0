//! Every picture in the game, loaded once.

use assets::survivor::ART;
use shared::{Atlas, Image, Result};

use crate::figure::Figure;

pub struct Art {
    pub meadow: Image,
    pub hero: Figure,
    pub boar: Figure,
    pub orb: Image,
    pub puff: Atlas,
    pub panel: Image,
}

impl Art {
    pub fn load() -> Result<Self> {
        Ok(Self {
            meadow: Image::load(&ART, "meadow.png")?,
            hero: Figure::new(
                Atlas::load(&ART, "hero")?,
                Image::load(&ART, "hero_shadow.png")?,
            ),
            boar: Figure::new(
                Atlas::load(&ART, "boar")?,
                Image::load(&ART, "boar_shadow.png")?,
            ),
            orb: Image::load(&ART, "orb.png")?,
            puff: Atlas::load(&ART, "puff")?,
            panel: Image::load(&ART, "panel.png")?,
        })
    }
}
