//! Where it all happens: a rectangle with each edge joined to the opposite one.

use shared::{Rect, Vec2, vec2};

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

/// The shortest way from one point to another, which may be over an edge.
pub fn gap(from: Vec2, to: Vec2) -> Vec2 {
    wrap(to - from + SIZE / 2.0) - SIZE / 2.0
}

/// Every place where something can be seen, if no part of it is more than
/// `reach` from its centre: one, or two at an edge, or four in a corner.
pub fn copies(center: Vec2, reach: f32) -> Vec<Vec2> {
    let in_sight = Rect::at(Vec2::ZERO, SIZE).grown(reach);
    let mut copies = Vec::new();
    for x in [-SIZE.x, 0.0, SIZE.x] {
        for y in [-SIZE.y, 0.0, SIZE.y] {
            let copy = center + vec2(x, y);
            if in_sight.contains(copy) {
                copies.push(copy);
            }
        }
    }
    copies
}
