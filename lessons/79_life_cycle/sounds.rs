//! Every sound in the game, decoded once.

use assets::tank::{MUSIC, SOUNDS};
use shared::{Result, Sound};

pub struct Sounds {
    pub fire: Sound,
    pub ricochet: Sound,
    pub hit: Sound,
    pub enemy_fire: Sound,
    pub explode: Sound,
    pub music: Sound,
    pub won: Sound,
    pub lost: Sound,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            fire: Sound::load(&SOUNDS, "fire.wav")?,
            ricochet: Sound::load(&SOUNDS, "ricochet.wav")?,
            hit: Sound::load(&SOUNDS, "hit.wav")?,
            enemy_fire: Sound::load(&SOUNDS, "enemy_fire.wav")?,
            explode: Sound::load(&SOUNDS, "explode.wav")?,
            music: Sound::load(&MUSIC, "march.wav")?,
            won: Sound::load(&SOUNDS, "won.wav")?,
            lost: Sound::load(&SOUNDS, "lost.wav")?,
        })
    }
}
