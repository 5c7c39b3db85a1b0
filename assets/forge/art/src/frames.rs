//! Animation: frames from a function of time, and the curves that such functions use.

use std::f64::consts::TAU;

use crate::Picture;

/// The frames of a loop. `draw` gets a phase from 0 up to, but not including, 1.
pub fn cycle<T>(count: u32, draw: impl Fn(f64) -> T) -> Vec<T> {
    let phase = |i| f64::from(i) / f64::from(count);
    (0..count).map(phase).map(draw).collect()
}

/// The frames (two or more) of something that happens once. `draw` gets 0 first and 1 last.
pub fn one_shot<T>(count: u32, draw: impl Fn(f64) -> T) -> Vec<T> {
    let progress = |i| f64::from(i) / f64::from(count - 1);
    (0..count).map(progress).map(draw).collect()
}

/// Frames of one size, each below the one before, as one picture.
pub fn stack(frames: &[Picture]) -> Picture {
    let (width, height) = frames[0].dimensions();
    let bytes = frames.iter().flat_map(|frame| frame.iter().copied());
    Picture::from_raw(width, height * frames.len() as u32, bytes.collect())
        .expect("frames of one size")
}

/// A sine wave that repeats when `phase` grows by 1. Subtract from the phase to make a part lag.
pub fn wave(phase: f64) -> f64 {
    (phase * TAU).sin()
}

/// `from` at 0, `to` at 1.
pub fn lerp(from: f64, to: f64, amount: f64) -> f64 {
    from + (to - from) * amount
}

/// From 0 to 1, fast at first and then slowing, as a burst does.
pub fn ease_out(progress: f64) -> f64 {
    1.0 - (1.0 - progress).powi(2)
}

/// The point at this distance from the origin; 0 degrees is to the right.
pub fn polar(distance: f64, degrees: f64) -> (f64, f64) {
    let (sin, cos) = degrees.to_radians().sin_cos();
    (distance * cos, distance * sin)
}
