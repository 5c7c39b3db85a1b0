//! Every sound in the game, decoded once.

use assets::tank::SOUNDS;
use shared::{Result, Sound};

pub struct Sounds {
    pub fire: Sound,
    pub ricochet: Sound,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            fire: Sound::load(&SOUNDS, "fire.wav")?,
            ricochet: Sound::load(&SOUNDS, "ricochet.wav")?,
        })
    }
}
