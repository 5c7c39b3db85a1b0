//! Noises that several games build their effects from.

use crate::synth::{Clip, Wave, glide, noise, tone};

/// A falling tone that dies away: a thud when low, a pop or a zap when high.
pub fn thump(seconds: f64, from: f64, to: f64) -> Clip {
    tone(Wave::Triangle, seconds, glide(from, to, seconds * 0.7)).decay(2.0)
}

/// A short burst of noise round one pitch: a tap, a slap or a splash.
pub fn crack(seconds: f64, hz: f64, seed: u64) -> Clip {
    noise(seconds, seed)
        .band_pass(|_| hz)
        .decay(3.0)
        .with_peak(1.0)
}

/// Air rushing past, from one pitch to another.
pub fn whoosh(seconds: f64, from: f64, to: f64, seed: u64) -> Clip {
    noise(seconds, seed)
        .band_pass(glide(from, to, seconds))
        .swell(seconds * 0.3, seconds * 0.7)
        .with_peak(1.0)
}

/// Struck metal, whose overtones belong to no scale.
pub fn clang(seconds: f64, hz: f64) -> Clip {
    let overtones = [
        (1.0, 1.0),
        (1.47, 0.7),
        (2.09, 0.5),
        (2.76, 0.4),
        (3.9, 0.25),
    ];
    let ring = overtones
        .into_iter()
        .fold(Clip::default(), |all, (ratio, strength)| {
            let overtone = tone(Wave::Sine, seconds, |_| hz * ratio).decay(2.0 + ratio);
            all.mix(0.0, overtone.gain(strength))
        });
    ring.with_peak(1.0)
}

/// A blast of noise that darkens from `brightness` hertz to a rumble, over a
/// thump. Longer and darker sounds bigger.
pub fn explosion(seconds: f64, brightness: f64, seed: u64) -> Clip {
    let roar = noise(seconds, seed).low_pass(glide(brightness, brightness / 10.0, seconds));
    let punch = thump(seconds * 0.6, 70.0 + brightness / 30.0, 45.0).gain(0.45);
    roar.with_peak(1.0)
        .mix(0.0, punch)
        .high_pass(40.0)
        .drive(2.5)
        .decay(1.6)
}
