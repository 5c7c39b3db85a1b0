//! Trigonometry that gives the same answer on every computer.
//!
//! `f32::sin` asks the operating system, and systems disagree in the last
//! digit. That is enough to send a long replay astray, so games use these.
//! `Vec2::from_angle` and `Vec2::to_angle` are portable in the same way.

pub use libm::{cosf as cos, expf as exp, sinf as sin};
