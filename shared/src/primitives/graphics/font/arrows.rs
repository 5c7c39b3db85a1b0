//! The four arrows. Every game's controls need them, and those in the fonts are
//! too thin to read at a glance.

use glam::{Vec2, vec2};

use super::coverage::{Coverage, points};

/// How far the pen moves, as a share of the line's height.
pub const ADVANCE: f32 = 0.75;

/// Which way a character points, if it is an arrow.
pub fn direction(character: char) -> Option<Vec2> {
    match character {
        '←' => Some(Vec2::NEG_X),
        '→' => Some(Vec2::X),
        '↑' => Some(Vec2::NEG_Y),
        '↓' => Some(Vec2::Y),
        _ => None,
    }
}

pub fn coverage(direction: Vec2, size: f32) -> Coverage {
    let mut coverage = Coverage::new(size as i32, size as i32, Vec2::ZERO);
    for (x, y) in points(coverage.width, coverage.height) {
        let point = (vec2(x as f32, y as f32) + 0.5) / size - vec2(ADVANCE / 2.0, 0.53);
        let (along, aside) = (point.dot(direction), point.perp_dot(direction).abs());
        // How far inside each of the two parts the point is.
        let head = along.min((0.32 - along - 1.2 * aside) * 0.64);
        let shaft = (0.07 - aside).min(along + 0.3).min(0.1 - along);
        coverage.set(x, y, (head.max(shaft) * size + 0.5).clamp(0.0, 1.0));
    }
    coverage
}
