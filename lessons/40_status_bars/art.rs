//! Every picture in the arena, loaded once.

use assets::brawler::ART;
use shared::{Animation, Atlas, Image, Result};

use crate::bullet::BulletArt;
use crate::fighter_sprite::FighterSprite;
use crate::kind::Kind;
use crate::stage::Scenery;

pub struct Art {
    pub scenery: Scenery,
    peashooter: FighterSprite,
    sunflower: FighterSprite,
    pub tags: [Image; 2],
    pub pea: BulletArt,
    pub sun: BulletArt,
}

impl Art {
    pub fn load() -> Result<Self> {
        let pea = Atlas::new(vec![Image::load(&ART, "pea.png")?])?;
        Ok(Self {
            scenery: Scenery::load()?,
            peashooter: FighterSprite::load(Kind::Peashooter)?,
            sunflower: FighterSprite::load(Kind::Sunflower)?,
            tags: [Image::load(&ART, "1p.png")?, Image::load(&ART, "2p.png")?],
            pea: bullet_art(&pea, "pea_break", 0.1)?,
            sun: bullet_art(&Atlas::load(&ART, "sun")?, "sun_explode", 0.05)?,
        })
    }

    pub fn sprite(&self, kind: Kind) -> &FighterSprite {
        match kind {
            Kind::Peashooter => &self.peashooter,
            Kind::Sunflower => &self.sunflower,
        }
    }
}

fn bullet_art(live: &Atlas, breaking: &str, frame_time: f32) -> Result<BulletArt> {
    Ok(BulletArt {
        live: Animation::looping(live, frame_time),
        breaking: Animation::once(&Atlas::load(&ART, breaking)?, frame_time),
    })
}
