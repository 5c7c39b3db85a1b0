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
    pub big_sun: BulletArt,
    pub sun_sign: Image,
    pub dust: Atlas,
    pub jump_puff: Atlas,
    pub land_puff: Atlas,
    pub banner: Image,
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
            big_sun: bullet_art(&Atlas::load(&ART, "big_sun")?, "big_sun_explode", 0.05)?,
            sun_sign: Image::load(&ART, "sun_sign.png")?,
            dust: Atlas::load(&ART, "dust")?,
            jump_puff: Atlas::load(&ART, "jump_puff")?,
            land_puff: Atlas::load(&ART, "land_puff")?,
            banner: Image::load(&ART, "banner.png")?,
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
