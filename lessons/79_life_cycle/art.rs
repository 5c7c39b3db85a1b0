//! Every picture in the game, loaded once.

use assets::tank::ART;
use shared::{Atlas, Image, Result};

const HULL_FRAMES: u32 = 16;
const TURRET_FRAMES: u32 = 32;

/// The two strips of one tank. Each starts facing right and turns clockwise.
#[derive(Clone)]
pub struct Skin {
    pub hull: Atlas,
    pub turret: Atlas,
}

impl Skin {
    fn load(name: &str) -> Result<Self> {
        Ok(Self {
            hull: Atlas::load_strip(&ART, &format!("{name}_hull.png"), HULL_FRAMES)?,
            turret: Atlas::load_strip(&ART, &format!("{name}_turret.png"), TURRET_FRAMES)?,
        })
    }
}

pub struct Art {
    pub field: Image,
    pub player: Skin,
    pub raider: Skin,
    pub wall: Atlas,
    pub wooden_crate: Atlas,
    pub shells: Atlas,
    pub spark: Atlas,
    pub smoke: Atlas,
    pub explosion: Atlas,
    pub crater: Atlas,
    pub hearts: Atlas,
    pub logo: Image,
    pub paused: Image,
    pub won: Image,
    pub lost: Image,
}

impl Art {
    pub fn load() -> Result<Self> {
        Ok(Self {
            field: Image::load(&ART, "field.png")?,
            player: Skin::load("player")?,
            raider: Skin::load("raider")?,
            wall: Atlas::load_strip(&ART, "wall.png", 1)?,
            wooden_crate: Atlas::load_strip(&ART, "crate.bmp", 1)?,
            shells: Atlas::load_strip(&ART, "shells.png", 2)?,
            spark: Atlas::load_strip(&ART, "spark.png", 5)?,
            smoke: Atlas::load_strip(&ART, "smoke.png", 6)?,
            explosion: Atlas::load_strip(&ART, "explosion.png", 8)?,
            crater: Atlas::load_strip(&ART, "crater.png", 1)?,
            hearts: Atlas::load_strip(&ART, "hearts.png", 2)?,
            logo: Image::load(&ART, "logo.png")?,
            paused: Image::load(&ART, "paused.png")?,
            won: Image::load(&ART, "won.png")?,
            lost: Image::load(&ART, "lost.png")?,
        })
    }
}
