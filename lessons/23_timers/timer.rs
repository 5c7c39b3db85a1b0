//! A fuller timer, built by hand.

/// Sixty sixtieths, added in floating point, may be just less than one.
const TOLERANCE: f64 = 1e-5;

pub struct Timer {
    period: f64,
    /// An `f32` would drift while thousands of tiny steps were added to it.
    elapsed: f64,
    repeats: bool,
    paused: bool,
    finished: bool,
}

impl Timer {
    pub fn repeating(period: f32) -> Self {
        Self {
            period: period.into(),
            elapsed: 0.0,
            repeats: true,
            paused: false,
            finished: false,
        }
    }

    pub fn once(delay: f32) -> Self {
        Self {
            repeats: false,
            ..Self::repeating(delay)
        }
    }

    /// Lets `dt` seconds pass, and returns how many times the timer fired.
    pub fn tick(&mut self, dt: f32) -> u32 {
        if self.paused || self.finished {
            return 0;
        }
        self.elapsed += f64::from(dt);
        let fired = ((self.elapsed + TOLERANCE) / self.period) as u32;
        if fired > 0 && !self.repeats {
            self.finished = true;
            return 1;
        }
        self.elapsed -= f64::from(fired) * self.period;
        fired
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    pub fn resume(&mut self) {
        self.paused = false;
    }

    /// Starts again from zero, even if paused or finished.
    pub fn restart(&mut self) {
        self.elapsed = 0.0;
        self.paused = false;
        self.finished = false;
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// How far it is through its period, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.elapsed / self.period).clamp(0.0, 1.0) as f32
    }
}
