//! Has the player flown into this foe?

use shared::{Canvas, Color, Rect, Vec2, vec2};

const NOSE: Vec2 = vec2(30.0, 0.0);
const LEFT_WING_TIP: Vec2 = vec2(0.0, 50.0);
const RIGHT_WING_TIP: Vec2 = vec2(60.0, 50.0);
/// Each is measured from the player's top-left corner.
const POINTS: [Vec2; 3] = [NOSE, LEFT_WING_TIP, RIGHT_WING_TIP];

pub fn hits(player: Rect, foe: Rect) -> bool {
    let here = player.position;
    POINTS.iter().any(|&point| foe.contains(here + point))
}

pub fn draw_points(canvas: &mut Canvas, player: Rect) {
    for point in POINTS {
        canvas.fill_circle(player.position + point, 4.0, Color::YELLOW);
    }
}
