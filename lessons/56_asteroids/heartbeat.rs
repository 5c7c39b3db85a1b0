//! The game's only music: two notes, which quicken as a wave wears on.

use shared::{Context, Sound, Timer};

/// The seconds between notes, at first and at the quickest.
const CALM: f32 = 0.9;
const RACING: f32 = 0.3;
/// What each second of a wave takes off that time.
const HURRY: f32 = 0.02;

pub struct Heartbeat {
    timer: Timer,
    note: usize,
}

impl Heartbeat {
    pub fn new() -> Self {
        Self {
            timer: Timer::repeating(CALM),
            note: 0,
        }
    }

    pub fn update(&mut self, ctx: &mut Context, wave_time: f32, notes: &[Sound; 2]) {
        let period = (CALM - HURRY * wave_time).max(RACING);
        self.timer.set_period(period);
        if self.timer.tick(ctx.dt) > 0 {
            ctx.audio.play(&notes[self.note]);
            self.note = 1 - self.note;
        }
    }
}
