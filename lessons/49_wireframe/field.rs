//! Where it all happens: a rectangle, measured in units of its own.

use shared::{Vec2, vec2};

/// The rules are all in these units. Only drawing knows about pixels.
pub const SIZE: Vec2 = vec2(160.0, 100.0);
/// Pixels to a unit.
pub const ZOOM: f32 = 6.0;
pub const SCREEN: Vec2 = vec2(SIZE.x * ZOOM, SIZE.y * ZOOM);
