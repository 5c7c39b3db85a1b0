//! Filters, which change a sound's colour, and the echo.

use std::f64::consts::PI;

use super::{Clip, SAMPLE_RATE};

/// The damping at which a filter has no bump at its cut-off.
const FLAT: f64 = std::f64::consts::SQRT_2;

/// One sample, split three ways round the cut-off.
struct Bands {
    low: f64,
    middle: f64,
    high: f64,
}

impl Clip {
    /// Keeps what lies below the cut-off: darker, further away.
    pub fn low_pass(self, cutoff: impl Fn(f64) -> f64) -> Self {
        self.filter(cutoff, FLAT, |bands| bands.low)
    }

    /// Keeps a narrow band: this turns noise into breath or wind.
    pub fn band_pass(self, center: impl Fn(f64) -> f64) -> Self {
        self.filter(center, 0.5, |bands| bands.middle)
    }

    /// Keeps what lies above the cut-off: thinner, crisper.
    pub fn high_pass(self, cutoff: f64) -> Self {
        self.filter(|_| cutoff, FLAT, |bands| bands.high)
    }

    /// Adds four repeats, each duller than the last and `feedback` times as loud.
    pub fn echo(mut self, delay: f64, feedback: f64) -> Self {
        let mut repeat = self.clone();
        for count in 1..=4 {
            repeat = repeat.low_pass(|_| 2_500.0).gain(feedback);
            self = self.mix(delay * f64::from(count), repeat.clone());
        }
        self
    }

    /// A state-variable filter with trapezoidal integrators, which stays stable
    /// however fast its cut-off moves.
    fn filter(self, cutoff: impl Fn(f64) -> f64, damping: f64, pick: fn(Bands) -> f64) -> Self {
        let (mut middle_state, mut low_state) = (0.0, 0.0);
        self.map(|time, sample| {
            let step = libm::tan(PI * (cutoff(time) / SAMPLE_RATE).min(0.45));
            let feedback = (damping + step) * middle_state + low_state;
            let high = (sample - feedback) / (1.0 + step * (damping + step));
            let middle = middle_state + step * high;
            let low = low_state + step * middle;
            middle_state = middle + step * high;
            low_state = low + step * middle;
            pick(Bands { low, middle, high })
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::synth::sine;

    #[test]
    fn each_filter_keeps_its_own_side_of_the_cutoff() {
        let test_tone = |hz| sine(0.5, hz).swell(0.1, 0.1);
        assert!(test_tone(100.0).low_pass(|_| 700.0).peak() > 0.98);
        assert!(test_tone(5_000.0).low_pass(|_| 700.0).peak() < 0.03);
        assert!(test_tone(100.0).high_pass(700.0).peak() < 0.03);
        assert!(test_tone(5_000.0).high_pass(700.0).peak() > 0.98);
    }
}
