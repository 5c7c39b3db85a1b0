//! A sound for each event.

use assets::tank::SOUNDS;
use shared::{Audio, Result, Sound};

use crate::garden::Event;

pub struct Sounds {
    eat: Sound,
    crash: Sound,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            eat: Sound::load(&SOUNDS, "pickup.wav")?,
            crash: Sound::load(&SOUNDS, "lost.wav")?,
        })
    }

    pub fn play(&self, event: Event, audio: &mut Audio) {
        audio.play(match event {
            Event::Ate(_) => &self.eat,
            Event::Crashed(_) => &self.crash,
        });
    }
}
