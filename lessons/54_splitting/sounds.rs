//! Every sound in the game, decoded once.

use assets::asteroids::SOUNDS;
use shared::{Result, Sound};

use crate::size::Size;

pub struct Sounds {
    pub fire: Sound,
    pub crash: Sound,
    big_rock: Sound,
    medium_rock: Sound,
    small_rock: Sound,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            fire: Sound::load(&SOUNDS, "fire.wav")?,
            crash: Sound::load(&SOUNDS, "crash.wav")?,
            big_rock: Sound::load(&SOUNDS, "rock_large.wav")?,
            medium_rock: Sound::load(&SOUNDS, "rock_medium.wav")?,
            small_rock: Sound::load(&SOUNDS, "rock_small.wav")?,
        })
    }

    /// The sound of a rock breaking.
    pub fn rock(&self, size: Size) -> &Sound {
        match size {
            Size::Big => &self.big_rock,
            Size::Medium => &self.medium_rock,
            Size::Small => &self.small_rock,
        }
    }
}
