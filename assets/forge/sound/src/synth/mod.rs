//! The synthesiser. A sound starts as a [`tone`] or as [`noise`], and a chain of
//! envelopes and filters carves it into shape.
//!
//! Times are in seconds and pitches in hertz. A setting that can move while the
//! sound plays is a closure from the time to its value.

mod clip;
mod envelope;
mod filter;
mod source;

pub use clip::{Clip, SAMPLE_RATE};
pub use source::{Wave, glide, noise, sine, tone, vibrato};
