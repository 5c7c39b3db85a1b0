//! Every picture in the arena, loaded once.

use assets::brawler::ART;
use shared::{Image, Result};

use crate::fighter_sprite::FighterSprite;
use crate::kind::Kind;
use crate::stage::Scenery;

pub struct Art {
    pub scenery: Scenery,
    peashooter: FighterSprite,
    sunflower: FighterSprite,
    pub tags: [Image; 2],
}

impl Art {
    pub fn load() -> Result<Self> {
        Ok(Self {
            scenery: Scenery::load()?,
            peashooter: FighterSprite::load(Kind::Peashooter)?,
            sunflower: FighterSprite::load(Kind::Sunflower)?,
            tags: [Image::load(&ART, "1p.png")?, Image::load(&ART, "2p.png")?],
        })
    }

    pub fn sprite(&self, kind: Kind) -> &FighterSprite {
        match kind {
            Kind::Peashooter => &self.peashooter,
            Kind::Sunflower => &self.sunflower,
        }
    }
}
