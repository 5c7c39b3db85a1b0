//! Asteroids: bare arcade bleeps and rumbles, with a heartbeat in place of music.

use super::Clips;
use crate::foley::explosion;
use crate::music::instruments::reed;
use crate::music::phrase;
use crate::synth::{Clip, Wave, glide, noise, tone};

pub fn effects() -> Clips {
    vec![
        ("fire", laser().finish(0.35)),
        ("thrust", thrust().finish(0.28)),
        ("rock_large", explosion(0.55, 1_500.0, 40).finish(0.7)),
        ("rock_medium", explosion(0.35, 2_800.0, 41).finish(0.62)),
        ("rock_small", explosion(0.2, 5_500.0, 42).finish(0.55)),
        ("crash", crash().finish(0.7)),
        ("wave", new_wave().finish(0.6)),
        ("beat_1", beat(98.0).finish(0.4)),
        ("beat_2", beat(87.3).finish(0.4)),
    ]
}

fn laser() -> Clip {
    tone(Wave::Square, 0.13, glide(1_600.0, 320.0, 0.13))
        .low_pass(|_| 3_500.0)
        .decay(1.6)
}

/// Its ends are ramps of 30 ms, so starting it every 120 ms makes one steady rumble.
fn thrust() -> Clip {
    noise(0.15, 43)
        .low_pass(|_| 450.0)
        .high_pass(70.0)
        .drive(2.0)
        .swell(0.03, 0.03)
}

/// A blast, and the ship's power running down.
fn crash() -> Clip {
    let whine = tone(Wave::Saw, 0.75, glide(800.0, 55.0, 0.75))
        .low_pass(|_| 1_800.0)
        .decay(1.0);
    explosion(0.8, 3_200.0, 44).mix(0.03, whine.gain(0.22))
}

fn new_wave() -> Clip {
    phrase(reed, 0.3, "G4 D5 G5 A5 D6").echo(0.12, 0.4).cut(0.5)
}

/// Low, but with overtones that a small speaker can play.
fn beat(hz: f64) -> Clip {
    tone(Wave::Square, 0.12, |_| hz)
        .low_pass(glide(1_200.0, 450.0, 0.1))
        .decay(0.9)
}
