//! Every sound in the game, decoded once.

use assets::asteroids::SOUNDS;
use shared::{Result, Sound};

pub struct Sounds {
    pub fire: Sound,
    pub crash: Sound,
    pub thrust: Sound,
    /// A rock breaking, for each size from the largest down.
    pub rocks: [Sound; 3],
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            fire: Sound::load(&SOUNDS, "fire.wav")?,
            crash: Sound::load(&SOUNDS, "crash.wav")?,
            thrust: Sound::load(&SOUNDS, "thrust.wav")?,
            rocks: [
                Sound::load(&SOUNDS, "rock_large.wav")?,
                Sound::load(&SOUNDS, "rock_medium.wav")?,
                Sound::load(&SOUNDS, "rock_small.wav")?,
            ],
        })
    }
}
