//! Two ways to decide when a sprite takes its next step.

use crate::timer::Timer;

const FRAMES_PER_STEP: u32 = 5;
const SECONDS_PER_STEP: f32 = 1.0 / 12.0;
const MIN_FRAME_RATE: f32 = 4.0;
const MAX_FRAME_RATE: f32 = 1000.0;

pub struct Race {
    pub frame_rate: f32,
    /// Fires once for each frame of the pretend computer.
    computer: Timer,
    counter: u32,
    pub counter_steps: u32,
    pub timer: Timer,
    pub timer_steps: u32,
}

impl Race {
    pub fn new(frame_rate: f32) -> Self {
        Self {
            frame_rate,
            computer: Timer::repeating(1.0 / frame_rate),
            counter: 0,
            counter_steps: 0,
            timer: Timer::repeating(SECONDS_PER_STEP),
            timer_steps: 0,
        }
    }

    pub fn change_speed(&mut self, factor: f32) {
        let wanted = (self.frame_rate * factor).round();
        self.frame_rate = wanted.clamp(MIN_FRAME_RATE, MAX_FRAME_RATE);
        self.computer.period = 1.0 / self.frame_rate;
    }

    pub fn update(&mut self, dt: f32) {
        for _ in 0..self.computer.tick(dt) {
            self.frame(self.computer.period);
        }
    }

    /// One frame of the pretend computer, which took `dt` seconds.
    fn frame(&mut self, dt: f32) {
        self.counter += 1;
        if self.counter == FRAMES_PER_STEP {
            self.counter = 0;
            self.counter_steps += 1;
        }

        self.timer_steps += self.timer.tick(dt);
    }
}
