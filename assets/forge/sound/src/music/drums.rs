//! The drum kit. Each function makes one stroke.

use crate::synth::{Clip, Wave, glide, noise, tone};

pub fn kick() -> Clip {
    tone(Wave::Sine, 0.18, glide(190.0, 55.0, 0.06))
        .decay(2.0)
        .drive(1.6)
}

/// A hand drum: higher and softer than the kick.
pub fn tom() -> Clip {
    let slap = noise(0.03, 2).band_pass(|_| 900.0).decay(2.0).gain(0.4);
    tone(Wave::Sine, 0.22, glide(170.0, 110.0, 0.08))
        .decay(3.0)
        .mix(0.0, slap)
}

pub fn snare() -> Clip {
    let skin = tone(Wave::Triangle, 0.09, glide(260.0, 180.0, 0.03))
        .decay(2.5)
        .gain(0.6);
    noise(0.17, 3)
        .high_pass(900.0)
        .low_pass(|_| 6_000.0)
        .decay(3.0)
        .mix(0.0, skin)
        .drive(1.5)
}

pub fn hi_hat() -> Clip {
    noise(0.05, 4).high_pass(6_000.0).decay(3.0)
}

pub fn shaker() -> Clip {
    noise(0.08, 5).band_pass(|_| 5_500.0).swell(0.012, 0.068)
}

pub fn cymbal() -> Clip {
    noise(1.2, 6)
        .high_pass(3_500.0)
        .low_pass(glide(9_000.0, 5_000.0, 1.0))
        .decay(4.0)
}
