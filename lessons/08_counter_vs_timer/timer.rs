//! A timer, built by hand.

/// Frame times, added up in floating point, may be just less than the period.
const TOLERANCE: f32 = 1e-5;

pub struct Timer {
    pub period: f32,
    elapsed: f32,
    /// Here only so that the fault can be seen. A real timer always keeps it.
    pub keeps_remainder: bool,
}

impl Timer {
    pub fn repeating(period: f32) -> Self {
        Self {
            period,
            elapsed: 0.0,
            keeps_remainder: true,
        }
    }

    /// Lets `dt` seconds pass, and returns how many times the timer fired.
    pub fn tick(&mut self, dt: f32) -> u32 {
        self.elapsed += dt;
        let mut fired = 0;
        while self.elapsed + TOLERANCE >= self.period {
            fired += 1;
            if self.keeps_remainder {
                self.elapsed -= self.period;
            } else {
                self.elapsed = 0.0;
            }
        }
        fired
    }
}
