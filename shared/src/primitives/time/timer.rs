//! Doing something after a while, or every so often.

/// Sixty steps of 1/60 s do not add up to exactly one second in floating
/// point. A timer this close to its time (in seconds) counts as due.
const TOLERANCE: f64 = 1e-5;

/// Counts game time, and says when its period has passed.
///
/// ```
/// use shared::Timer;
///
/// let mut spawn = Timer::repeating(0.5);
/// assert_eq!(spawn.tick(0.4), 0);
/// assert_eq!(spawn.tick(0.7), 2); // at 0.5 s and at 1.0 s
/// ```
#[derive(Debug, Clone)]
pub struct Timer {
    period: f32,
    /// An `f32` would drift while thousands of tiny steps were added to it.
    elapsed: f64,
    repeats: bool,
    paused: bool,
    finished: bool,
}

impl Timer {
    /// A timer that fires every `period` seconds.
    pub const fn repeating(period: f32) -> Self {
        Self {
            period,
            elapsed: 0.0,
            repeats: true,
            paused: false,
            finished: false,
        }
    }

    /// A timer that fires one time, after `delay` seconds.
    pub const fn once(delay: f32) -> Self {
        Self {
            repeats: false,
            ..Self::repeating(delay)
        }
    }

    /// A one-shot timer that has already run out: a cooldown that is ready.
    pub const fn spent(delay: f32) -> Self {
        Self {
            finished: true,
            ..Self::once(delay)
        }
    }

    /// Lets `dt` seconds pass, and returns how many times the timer fired.
    pub fn tick(&mut self, dt: f32) -> u32 {
        if self.paused || self.finished {
            return 0;
        }
        self.elapsed += f64::from(dt);
        let period = f64::from(self.period).max(TOLERANCE);
        let fired = ((self.elapsed + TOLERANCE) / period) as u32;
        if fired == 0 {
            return 0;
        }
        if !self.repeats {
            self.finished = true;
            return 1;
        }
        // Keep the remainder: it belongs to the next period.
        self.elapsed -= f64::from(fired) * period;
        fired
    }

    /// Starts again from zero, even if paused or finished.
    pub fn restart(&mut self) {
        self.elapsed = 0.0;
        self.paused = false;
        self.finished = false;
    }

    /// Stops time for this timer until [`resume`](Self::resume).
    pub fn pause(&mut self) {
        self.paused = true;
    }

    /// Carries on from where it was paused.
    pub fn resume(&mut self) {
        self.paused = false;
    }

    /// Changes the period, keeping the time already counted.
    pub fn set_period(&mut self, period: f32) {
        self.period = period;
    }

    /// Whether it has been paused.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether a one-shot timer has fired.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// How far it is through its period, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.finished || self.period <= 0.0 {
            return 1.0;
        }
        (self.elapsed as f32 / self.period).clamp(0.0, 1.0)
    }
}
