//! Every picture in the arena, loaded once.

use assets::brawler::ART;
use shared::{Image, Result};

use crate::figure::Figure;
use crate::kind::Kind;
use crate::stage::Scenery;

pub struct Art {
    pub scenery: Scenery,
    peashooter: Figure,
    sunflower: Figure,
    pub tags: [Image; 2],
}

impl Art {
    pub fn load() -> Result<Self> {
        Ok(Self {
            scenery: Scenery::load()?,
            peashooter: Figure::load(Kind::Peashooter)?,
            sunflower: Figure::load(Kind::Sunflower)?,
            tags: [Image::load(&ART, "1p.png")?, Image::load(&ART, "2p.png")?],
        })
    }

    pub fn figure(&self, kind: Kind) -> &Figure {
        match kind {
            Kind::Peashooter => &self.peashooter,
            Kind::Sunflower => &self.sunflower,
        }
    }
}
