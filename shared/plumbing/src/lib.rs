//! Calls into large generic libraries, for `shared`.
//!
//! Generic code is compiled in the crate that calls it. `shared` is optimised,
//! because it touches every pixel, so it would spend much of a student's first
//! build on optimising an XML parser and two window systems. This crate is not
//! optimised. Nothing in it may be generic, or the work moves back to `shared`.

pub mod map;
pub mod window;
