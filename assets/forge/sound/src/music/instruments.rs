//! The pitched voices.

use crate::synth::{Clip, Wave, glide, noise, sine, tone, vibrato};

/// Plays a pitch in hertz for a written length in seconds, and may ring on after it.
pub type Instrument = fn(f64, f64) -> Clip;

/// Soft and round, with a puff of breath as each note starts.
pub fn flute(hz: f64, seconds: f64) -> Clip {
    let length = seconds + 0.04;
    let octave = tone(Wave::Sine, length, vibrato(2.0 * hz, 0.006)).gain(0.22);
    let breath = noise(0.1, 1).band_pass(|_| 2.0 * hz).decay(2.0).gain(0.2);
    tone(Wave::Triangle, length, vibrato(hz, 0.006))
        .mix(0.0, octave)
        .mix(0.0, breath)
        .swell(0.025, 0.08)
}

/// Hollow and forward: a square wave with its edge taken off.
pub fn reed(hz: f64, seconds: f64) -> Clip {
    let length = seconds + 0.01;
    let body = tone(Wave::Saw, length, vibrato(hz, 0.008)).gain(0.4);
    tone(Wave::Square, length, vibrato(hz, 0.008))
        .mix(0.0, body)
        .low_pass(glide(4_200.0, 2_000.0, 0.2))
        .swell(0.006, 0.05)
}

/// A saw that brightens as the player's lips catch the note.
pub fn brass(hz: f64, seconds: f64) -> Clip {
    let open = glide(1.2 * hz, 4.0 * hz, 0.04);
    let settle = glide(1.0, 0.7, 0.3);
    tone(Wave::Saw, seconds + 0.03, vibrato(hz, 0.004))
        .low_pass(|time| open(time) * settle(time) + 250.0)
        .swell(0.012, 0.06)
}

/// Three slightly mistuned saws, slow to start: a bed for the other parts.
pub fn strings(hz: f64, seconds: f64) -> Clip {
    let player = |tuning: f64| tone(Wave::Saw, seconds + 0.15, move |_| hz * tuning);
    player(1.0)
        .mix(0.0, player(0.996).gain(0.5))
        .mix(0.0, player(1.005).gain(0.5))
        .low_pass(|_| 1_400.0)
        .swell(0.12, 0.25)
}

/// A plucked string: its high harmonics die first.
pub fn harp(hz: f64, seconds: f64) -> Clip {
    tone(Wave::Saw, seconds + 0.3, |_| hz)
        .low_pass(glide(7.0 * hz, 1.5 * hz, 0.18))
        .decay(3.0)
}

/// A bright string, damped as soon as its time is up.
pub fn guitar(hz: f64, seconds: f64) -> Clip {
    tone(Wave::Saw, seconds + 0.02, |_| hz)
        .low_pass(glide(3_500.0, 900.0, 0.12))
        .decay(1.2)
}

/// A wooden bar, whose overtones are tuned to 4 and 10 times its pitch.
pub fn marimba(hz: f64, seconds: f64) -> Clip {
    sine(seconds + 0.3, hz)
        .decay(3.0)
        .mix(0.0, sine(0.14, 4.0 * hz).decay(3.0).gain(0.3))
        .mix(0.0, sine(0.03, 10.0 * hz).decay(3.0).gain(0.08))
}

/// A small chime.
pub fn bell(hz: f64, seconds: f64) -> Clip {
    sine(seconds + 0.5, hz)
        .decay(3.5)
        .mix(0.0, sine(0.4, 2.0 * hz).decay(3.0).gain(0.35))
        .mix(0.0, sine(0.15, 5.4 * hz).decay(3.0).gain(0.12))
}

/// A plucked bass, with enough overtones to be heard on a laptop.
pub fn bass(hz: f64, seconds: f64) -> Clip {
    tone(Wave::Saw, seconds + 0.01, |_| hz)
        .low_pass(glide(1_300.0, 450.0, 0.15))
        .decay(0.6)
        .swell(0.004, 0.03)
}
