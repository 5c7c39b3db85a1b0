//! Replays: a seed, a rate, and timed steps that press keys or check the game.

mod expectation;
mod look;
mod names;
mod playback;
mod read;
mod record;
mod steps;
mod syntax;
mod tape;
mod values;
mod write;

pub use playback::{Failure, Playback};
pub use read::Replay;
pub use record::Recorder;
