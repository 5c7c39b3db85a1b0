//! Every sound in the game, decoded once.

use assets::survivor::{MUSIC, SOUNDS};
use shared::{Result, Sound};

pub struct Sounds {
    pub music: Sound,
    pub hit: Sound,
    pub hurt: Sound,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            music: Sound::load(&MUSIC, "meadow.wav")?,
            hit: Sound::load(&SOUNDS, "hit.wav")?,
            hurt: Sound::load(&SOUNDS, "hurt.wav")?,
        })
    }
}
