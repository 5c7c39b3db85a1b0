//! The game's only music: two notes, which get faster during a wave.

use shared::{Context, Sound, Timer};

/// The seconds between notes, at first and at the quickest.
const LONGEST_PERIOD: f32 = 0.9;
const SHORTEST_PERIOD: f32 = 0.3;
/// What each second of a wave takes off that time.
const SPEED_UP: f32 = 0.02;

pub struct Heartbeat {
    timer: Timer,
    next_note: usize,
}

impl Heartbeat {
    pub fn new() -> Self {
        Self {
            timer: Timer::repeating(LONGEST_PERIOD),
            next_note: 0,
        }
    }

    pub fn update(&mut self, ctx: &mut Context, wave_time: f32, notes: &[Sound; 2]) {
        let period = (LONGEST_PERIOD - SPEED_UP * wave_time).max(SHORTEST_PERIOD);
        self.timer.set_period(period);
        if self.timer.tick(ctx.dt) > 0 {
            ctx.audio.play(&notes[self.next_note]);
            self.next_note = (self.next_note + 1) % notes.len();
        }
    }
}
