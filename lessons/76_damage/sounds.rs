//! Every sound in the game, decoded once.

use assets::tank::SOUNDS;
use shared::{Result, Sound};

pub struct Sounds {
    pub fire: Sound,
    pub ricochet: Sound,
    pub hit: Sound,
    pub explode: Sound,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            fire: Sound::load(&SOUNDS, "fire.wav")?,
            ricochet: Sound::load(&SOUNDS, "ricochet.wav")?,
            hit: Sound::load(&SOUNDS, "hit.wav")?,
            explode: Sound::load(&SOUNDS, "explode.wav")?,
        })
    }
}
