//! Every sound in the game, decoded once.

use assets::asteroids::SOUNDS;
use shared::{Result, Sound};

pub struct Sounds {
    pub fire: Sound,
    pub crash: Sound,
    pub thrust: Sound,
    pub wave: Sound,
    pub beats: [Sound; 2],
    /// A rock breaking, for each size from the largest down.
    pub rocks: [Sound; 3],
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            fire: Sound::load(&SOUNDS, "fire.wav")?,
            crash: Sound::load(&SOUNDS, "crash.wav")?,
            thrust: Sound::load(&SOUNDS, "thrust.wav")?,
            wave: Sound::load(&SOUNDS, "wave.wav")?,
            beats: [
                Sound::load(&SOUNDS, "beat_1.wav")?,
                Sound::load(&SOUNDS, "beat_2.wav")?,
            ],
            rocks: [
                Sound::load(&SOUNDS, "rock_large.wav")?,
                Sound::load(&SOUNDS, "rock_medium.wav")?,
                Sound::load(&SOUNDS, "rock_small.wav")?,
            ],
        })
    }
}
