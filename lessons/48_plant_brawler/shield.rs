//! The moment after a hit in which a fighter cannot be hit again.

use shared::Timer;

const DURATION: f32 = 0.75;
const BLINK_TIME: f32 = 0.075;

pub struct Shield {
    timer: Timer,
    blink: Timer,
    /// How many times `blink` has fired since the hit.
    blinks: u32,
}

impl Shield {
    /// A shield that is down.
    pub fn new() -> Self {
        Self {
            timer: Timer::spent(DURATION),
            blink: Timer::repeating(BLINK_TIME),
            blinks: 0,
        }
    }

    pub fn raise(&mut self) {
        self.timer.restart();
        self.blink.restart();
        self.blinks = 0;
    }

    pub fn update(&mut self, dt: f32) {
        if self.is_up() {
            self.timer.tick(dt);
            self.blinks += self.blink.tick(dt);
        }
    }

    pub fn is_up(&self) -> bool {
        !self.timer.is_finished()
    }

    /// It starts white, so that a hit shows in the very next frame.
    pub fn is_white(&self) -> bool {
        self.is_up() && self.blinks.is_multiple_of(2)
    }
}
