//! Has the player flown into this foe?

use shared::{Canvas, Color, Rect, Vec2, vec2};

/// The nose and the two wing tips, from the player's top-left corner.
const POINTS: [Vec2; 3] = [vec2(30.0, 0.0), vec2(0.0, 50.0), vec2(60.0, 50.0)];

pub fn hits(player: Rect, foe: Rect) -> bool {
    let here = player.position;
    POINTS.iter().any(|&point| foe.contains(here + point))
}

pub fn draw_points(canvas: &mut Canvas, player: Rect) {
    for point in POINTS {
        canvas.fill_circle(player.position + point, 4.0, Color::YELLOW);
    }
}
