//! Every picture in the arena, loaded once.

use assets::brawler::ART;
use shared::{Animation, Atlas, Image, Result};

use crate::bullet::Look;
use crate::figure::Figure;
use crate::kind::Kind;
use crate::stage::Scenery;

pub struct Art {
    pub scenery: Scenery,
    peashooter: Figure,
    sunflower: Figure,
    pub tags: [Image; 2],
    pub pea: Look,
    pub sun: Look,
}

impl Art {
    pub fn load() -> Result<Self> {
        let pea = Atlas::new(vec![Image::load(&ART, "pea.png")?])?;
        Ok(Self {
            scenery: Scenery::load()?,
            peashooter: Figure::load(Kind::Peashooter)?,
            sunflower: Figure::load(Kind::Sunflower)?,
            tags: [Image::load(&ART, "1p.png")?, Image::load(&ART, "2p.png")?],
            pea: look(&pea, "pea_break", 0.1)?,
            sun: look(&Atlas::load(&ART, "sun")?, "sun_explode", 0.05)?,
        })
    }

    pub fn figure(&self, kind: Kind) -> &Figure {
        match kind {
            Kind::Peashooter => &self.peashooter,
            Kind::Sunflower => &self.sunflower,
        }
    }
}

fn look(live: &Atlas, breaking: &str, frame_time: f32) -> Result<Look> {
    Ok(Look {
        live: Animation::looping(live, frame_time),
        breaking: Animation::once(&Atlas::load(&ART, breaking)?, frame_time),
    })
}
