//! Every picture in the arena, loaded once.

use assets::brawler::ART;
use shared::{Image, Result};

use crate::stage::Scenery;

pub struct Art {
    pub scenery: Scenery,
    pub plant: Image,
}

impl Art {
    pub fn load() -> Result<Self> {
        Ok(Self {
            scenery: Scenery::load()?,
            plant: Image::load(&ART, "peashooter/idle/1.png")?,
        })
    }
}
