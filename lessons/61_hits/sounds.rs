//! The sounds, decoded once.

use assets::plane_war::{MUSIC, SOUNDS};
use shared::{Result, Sound};

pub struct Sounds {
    pub music: Sound,
    pub shoot: Sound,
    pub hit: Sound,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            music: Sound::load(&MUSIC, "sky.wav")?,
            shoot: Sound::load(&SOUNDS, "shoot.wav")?,
            hit: Sound::load(&SOUNDS, "hit.wav")?,
        })
    }
}
