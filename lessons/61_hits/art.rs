//! The pictures, loaded once.

use std::rc::Rc;

use assets::plane_war::ART;
use shared::{Atlas, Image, Result};

use crate::kind::{self, Kind};

pub struct Art {
    pub sea: Image,
    pub clouds: Image,
    pub player: Atlas,
    pub bullet: Image,
    pub kinds: Vec<Rc<Kind>>,
}

impl Art {
    pub fn load() -> Result<Self> {
        Ok(Self {
            sea: Image::load(&ART, "sea.png")?,
            clouds: Image::load(&ART, "clouds.png")?,
            player: Atlas::load(&ART, "player")?,
            bullet: Image::load(&ART, "bullet.png")?,
            kinds: kind::load_all()?,
        })
    }
}
