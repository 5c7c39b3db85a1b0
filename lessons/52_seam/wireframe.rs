//! Pictures made of lines. A model is a list of corners round the point (0, 0).

use shared::math::{cos, sin};
use shared::{Canvas, Color, Vec2, vec2};

use crate::field::{self, ZOOM};

/// In pixels.
const LINE_WIDTH: f32 = 2.0;
const GLOW_WIDTH: f32 = 6.5;

/// Where a model is, which way it faces, and how big it is.
#[derive(Clone, Copy)]
pub struct Pose {
    pub center: Vec2,
    /// In radians, clockwise.
    pub angle: f32,
    pub scale: f32,
}

impl Pose {
    /// Where a corner of the model is on the field: rotate, scale, then move.
    pub fn place(self, corner: Vec2) -> Vec2 {
        let (x, y) = (corner.x, corner.y);
        let (sin, cos) = (sin(self.angle), cos(self.angle));
        let rotated = vec2(x * cos - y * sin, x * sin + y * cos);
        rotated * self.scale + self.center
    }
}

/// Draws a model, on both sides of any edge that it crosses.
pub fn draw(canvas: &mut Canvas, model: &[Vec2], pose: Pose, color: Color) {
    let mut farthest: f32 = 0.0;
    for corner in model {
        farthest = farthest.max(corner.length());
    }
    // The glow spreads a little beyond the farthest corner.
    let reach = farthest * pose.scale + 1.0;
    for center in field::copies(pose.center, reach) {
        draw_once(canvas, model, Pose { center, ..pose }, color);
    }
}

/// Joins each corner to the next, and the last to the first.
fn draw_once(canvas: &mut Canvas, model: &[Vec2], pose: Pose, color: Color) {
    for (index, &corner) in model.iter().enumerate() {
        let next = model[(index + 1) % model.len()];
        let (from, to) = (pose.place(corner) * ZOOM, pose.place(next) * ZOOM);
        canvas.draw_line(from, to, GLOW_WIDTH, color.with_alpha(color.a / 5));
        canvas.draw_line(from, to, LINE_WIDTH, color);
    }
}
