//! The sounds, decoded once.

use assets::plane_war::{MUSIC, SOUNDS};
use shared::{Result, Sound};

#[derive(Clone)]
pub struct Sounds {
    pub music: Sound,
    pub shoot: Sound,
    pub hit: Sound,
    pub bomb: Sound,
    pub crash: Sound,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            music: Sound::load(&MUSIC, "sky.wav")?,
            shoot: Sound::load(&SOUNDS, "shoot.wav")?,
            hit: Sound::load(&SOUNDS, "hit.wav")?,
            bomb: Sound::load(&SOUNDS, "bomb.wav")?,
            crash: Sound::load(&SOUNDS, "crash.wav")?,
        })
    }
}
