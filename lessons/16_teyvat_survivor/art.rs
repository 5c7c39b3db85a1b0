//! Every picture in the game, loaded once.

use assets::survivor::ART;
use shared::{Atlas, Color, Image, Result};

use crate::figure::Figure;

pub struct Art {
    pub title: Image,
    pub meadow: Image,
    pub hero: Figure,
    pub boar: Figure,
    pub charger: Figure,
    pub orb: Image,
    pub puff: Atlas,
    pub panel: Image,
}

impl Art {
    pub fn load() -> Result<Self> {
        let boar = Atlas::load(&ART, "boar")?;
        let boar_shadow = Image::load(&ART, "boar_shadow.png")?;
        Ok(Self {
            title: Image::load(&ART, "title.png")?,
            meadow: Image::load(&ART, "meadow.png")?,
            hero: Figure::new(
                Atlas::load(&ART, "hero")?,
                Image::load(&ART, "hero_shadow.png")?,
            ),
            charger: Figure::new(boar.map(reddened), boar_shadow.clone()),
            boar: Figure::new(boar, boar_shadow),
            orb: Image::load(&ART, "orb.png")?,
            puff: Atlas::load(&ART, "puff")?,
            panel: Image::load(&ART, "panel.png")?,
        })
    }
}

fn reddened(image: &Image) -> Image {
    image.map(|Color { r, g, b, a }| Color::rgba(r.saturating_add(r / 2), g / 2, b / 2, a))
}
