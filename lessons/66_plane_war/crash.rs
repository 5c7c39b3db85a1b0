//! Two answers to one question: has the player flown into this foe?

use shared::{Canvas, Color, Mask, Rect, Vec2, vec2};

/// The nose and the two wing tips, from the player's top-left corner.
const POINTS: [Vec2; 3] = [vec2(30.0, 0.0), vec2(0.0, 50.0), vec2(60.0, 50.0)];

/// As much of a plane as a crash test needs to know.
#[derive(Clone, Copy)]
pub struct Hull<'a> {
    pub body: Rect,
    pub mask: &'a Mask,
}

#[derive(Clone, Copy)]
pub enum CrashTest {
    Points,
    Mask,
}

impl CrashTest {
    pub fn hits(self, player: Hull, foe: Hull) -> bool {
        let (here, there) = (player.body.position, foe.body.position);
        match self {
            Self::Points => POINTS.iter().any(|&point| foe.body.contains(here + point)),
            Self::Mask => player.mask.overlaps(here, foe.mask, there),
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

pub fn draw_mask(canvas: &mut Canvas, hull: Hull, color: Color) {
    let image = hull.mask.to_image(color.with_alpha(170));
    canvas.draw_image(&image, hull.body.position);
}

pub fn draw_points(canvas: &mut Canvas, player: Hull) {
    for point in POINTS {
        canvas.fill_circle(player.body.position + point, 4.0, Color::YELLOW);
    }
}
