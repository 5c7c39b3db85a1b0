//! A sound for each event.

use assets::{brawler, tank};
use shared::{Audio, Result, Sound};

use crate::world::Event;

pub struct Sounds {
    jump: Sound,
    land: Sound,
    coin: Sound,
    stomp: Sound,
    death: Sound,
    win: Sound,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            jump: Sound::load(&brawler::SOUNDS, "jump.wav")?,
            land: Sound::load(&brawler::SOUNDS, "land.wav")?,
            coin: Sound::load(&tank::SOUNDS, "pickup.wav")?,
            stomp: Sound::load(&brawler::SOUNDS, "pea_break_1.wav")?,
            death: Sound::load(&tank::SOUNDS, "lost.wav")?,
            win: Sound::load(&brawler::SOUNDS, "win.wav")?,
        })
    }

    pub fn play(&self, event: Event, audio: &mut Audio) {
        audio.play(match event {
            Event::Jumped(_) => &self.jump,
            Event::Landed(_) => &self.land,
            Event::Collected(_) => &self.coin,
            Event::Stomped(_) => &self.stomp,
            Event::Died(_) => &self.death,
            Event::Won(_) => &self.win,
        });
    }
}
