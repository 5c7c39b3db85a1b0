//! A sound for each event.

use assets::tank::SOUNDS;
use shared::{Audio, Result, Sound};

use crate::arena::Event;

pub struct Sounds {
    paddle: Sound,
    brick: Sound,
    lost: Sound,
    cleared: Sound,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            paddle: Sound::load(&SOUNDS, "bump.wav")?,
            brick: Sound::load(&SOUNDS, "hit.wav")?,
            lost: Sound::load(&SOUNDS, "lost.wav")?,
            cleared: Sound::load(&SOUNDS, "won.wav")?,
        })
    }

    pub fn play(&self, event: Event, audio: &mut Audio) {
        match event {
            Event::PaddleHit => audio.play(&self.paddle),
            Event::BrickHit => audio.play(&self.brick),
            Event::Lost(_) => audio.play(&self.lost),
            Event::Cleared => audio.play(&self.cleared),
            // A bomb breaks many bricks at once. A sound for each would be too loud.
            Event::Broke(_) => {}
        }
    }
}
