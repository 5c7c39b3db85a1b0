//! Two answers to one question: has the player flown into this foe?

use shared::{Canvas, Color, Mask, Rect, Vec2, vec2};

const NOSE: Vec2 = vec2(30.0, 0.0);
const LEFT_WING_TIP: Vec2 = vec2(0.0, 50.0);
const RIGHT_WING_TIP: Vec2 = vec2(60.0, 50.0);
/// Each is measured from the player's top-left corner.
const POINTS: [Vec2; 3] = [NOSE, LEFT_WING_TIP, RIGHT_WING_TIP];

/// As much of a plane as a crash test needs to know.
#[derive(Clone, Copy)]
pub struct Collider<'a> {
    pub body: Rect,
    pub mask: &'a Mask,
}

#[derive(Clone, Copy)]
pub enum CrashTest {
    Points,
    Mask,
}

impl CrashTest {
    pub fn hits(self, player: Collider, foe: Collider) -> bool {
        let (player_at, foe_at) = (player.body.position, foe.body.position);
        match self {
            Self::Points => POINTS
                .iter()
                .any(|&point| foe.body.contains(player_at + point)),
            Self::Mask => player.mask.overlaps(player_at, foe.mask, foe_at),
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Points => Self::Mask,
            Self::Mask => Self::Points,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Mask => "mask",
        }
    }
}

pub fn draw_mask(canvas: &mut Canvas, collider: Collider, color: Color) {
    let image = collider.mask.to_image(color.with_alpha(170));
    canvas.draw_image(&image, collider.body.position);
}

pub fn draw_points(canvas: &mut Canvas, player: Collider) {
    for point in POINTS {
        canvas.fill_circle(player.body.position + point, 4.0, Color::YELLOW);
    }
}
