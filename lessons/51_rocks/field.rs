//! Where it all happens: a rectangle with each edge joined to the opposite one.

use shared::{Vec2, vec2};

/// The rules are all in these units. Only drawing knows about pixels.
pub const SIZE: Vec2 = vec2(160.0, 100.0);
/// Pixels to a unit.
pub const ZOOM: f32 = 6.0;
pub const SCREEN: Vec2 = vec2(SIZE.x * ZOOM, SIZE.y * ZOOM);

/// Brings a point that has left by one edge back in at the opposite edge.
pub fn wrap(point: Vec2) -> Vec2 {
    // A number just below 0 is rounded up to the full size. The `%` makes that 0.
    point.rem_euclid(SIZE) % SIZE
}
