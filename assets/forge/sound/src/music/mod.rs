//! From written notes to sound: the notation, the players and the arrangement.

pub mod drums;
pub mod instruments;
mod notation;
mod pitch;
mod song;

pub use song::{Meter, Song, phrase};
