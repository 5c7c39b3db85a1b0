//! Floor 1: geometry, colour and the error type.

pub mod blend;
pub mod color;
pub mod easing;
pub mod error;
pub mod math;
pub mod rect;
