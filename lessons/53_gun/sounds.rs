//! Every sound in the game, decoded once.

use assets::asteroids::SOUNDS;
use shared::{Result, Sound};

pub struct Sounds {
    pub fire: Sound,
    pub crash: Sound,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            fire: Sound::load(&SOUNDS, "fire.wav")?,
            crash: Sound::load(&SOUNDS, "crash.wav")?,
        })
    }
}
