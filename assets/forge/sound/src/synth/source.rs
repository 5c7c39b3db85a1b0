//! Where sounds begin: oscillators, noise, and the curves that steer their pitch.

use std::f64::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Clip, SAMPLE_RATE};

/// Harmonics fade out as they near this pitch. It lies below half the sample
/// rate, past which they would fold back as harsh, out-of-tune whistles.
const CEILING: f64 = 9_000.0;

/// The colour of a tone, from purest to brightest.
#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
}

impl Wave {
    /// The strength of each harmonic, from the fundamental up.
    fn harmonics(self) -> Vec<f64> {
        let strength = |n: u32| match (self, n % 4) {
            (Self::Triangle, 1) => 1.0 / f64::from(n * n),
            (Self::Triangle, 3) => -1.0 / f64::from(n * n),
            (Self::Square, 1 | 3) | (Self::Saw, _) => 1.0 / f64::from(n),
            _ => 0.0,
        };
        match self {
            Self::Sine => vec![1.0],
            _ => (1..=32).map(strength).collect(),
        }
    }
}

/// A wave built by adding up its harmonics.
pub fn tone(wave: Wave, seconds: f64, pitch: impl Fn(f64) -> f64) -> Clip {
    let harmonics = wave.harmonics();
    let mut phase = 0.0;
    Clip::silence(seconds).map(|time, _| {
        let hz = pitch(time);
        let (sin, cos) = libm::sincos(phase);
        phase = (phase + TAU * hz / SAMPLE_RATE) % TAU;

        // sin((n + 1)x) = 2 cos(x) sin(nx) − sin((n − 1)x) spares a call per harmonic.
        let (mut below, mut current, mut sum) = (0.0, sin, 0.0);
        for (n, strength) in (1..).zip(&harmonics) {
            let headroom = (CEILING - hz * f64::from(n)) / 1_000.0;
            sum += current * strength * headroom.clamp(0.0, 1.0);
            (below, current) = (current, 2.0 * cos * current - below);
        }
        sum
    })
}

/// A pure tone at a steady pitch.
pub fn sine(seconds: f64, hz: f64) -> Clip {
    tone(Wave::Sine, seconds, |_| hz)
}

/// White noise. A seed gives the same noise on every machine.
pub fn noise(seconds: f64, seed: u64) -> Clip {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    Clip::silence(seconds).map(|_, _| random.random_range(-1.0..1.0))
}

/// A pitch that slides evenly, as the ear hears it, and then stays.
pub fn glide(from: f64, to: f64, seconds: f64) -> impl Fn(f64) -> f64 {
    move |time| from * libm::pow(to / from, (time / seconds).min(1.0))
}

/// A pitch that starts steady and comes to waver by the fraction `depth`, like a singer's.
pub fn vibrato(hz: f64, depth: f64) -> impl Fn(f64) -> f64 {
    move |time| hz * (1.0 + depth * (time / 0.3).min(1.0) * libm::sin(TAU * 5.5 * time))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The amplitude of one frequency in a clip.
    fn amplitude(clip: &Clip, hz: f64) -> f64 {
        let (mut x, mut y) = (0.0, 0.0);
        for (index, sample) in clip.samples.iter().enumerate() {
            let (sin, cos) = libm::sincos(TAU * hz * index as f64 / SAMPLE_RATE);
            x += sample * cos;
            y += sample * sin;
        }
        2.0 * x.hypot(y) / clip.samples.len() as f64
    }

    #[test]
    fn a_high_saw_has_its_harmonics_and_no_aliases() {
        let saw = tone(Wave::Saw, 1.0, |_| 2_000.0);
        assert!((amplitude(&saw, 2_000.0) - 1.0).abs() < 1e-6);
        assert!((amplitude(&saw, 8_000.0) - 0.25).abs() < 1e-6);
        // The sixth harmonic, at 12 kHz, would fold back to here.
        assert!(amplitude(&saw, SAMPLE_RATE - 12_000.0) < 1e-6);
    }

    #[test]
    fn a_glide_climbs_by_equal_intervals_and_stays() {
        assert_eq!(
            [0.0, 1.0, 2.0, 9.0].map(glide(100.0, 400.0, 2.0)),
            [100.0, 200.0, 400.0, 400.0]
        );
    }
}
