//! Lines that show what a pose does.

use shared::{Canvas, Color, Rect, Vec2};

use crate::field::{SCREEN, SIZE, ZOOM};
use crate::wireframe::{self, Pose};

const PAPER: Color = Color::hex(0x171c48);
const RULING: Color = Color::hex(0x2b3470);
const ECHOES: u32 = 24;

/// Squared paper, with ten units to a square.
pub fn draw_paper(canvas: &mut Canvas) {
    canvas.clear(PAPER);
    for units in (0..SIZE.x as u32).step_by(10) {
        let at = units as f32 * ZOOM;
        canvas.fill_rect(Rect::new(at - 1.0, 0.0, 2.0, SCREEN.y), RULING);
        canvas.fill_rect(Rect::new(0.0, at - 1.0, SCREEN.x, 2.0), RULING);
    }
}

/// The model as it was written, at (0, 0), and at stages on its way to `pose`.
pub fn draw_echoes(canvas: &mut Canvas, model: &[Vec2], pose: Pose) {
    for echo in 0..ECHOES {
        let share = echo as f32 / ECHOES as f32;
        let on_the_way = Pose {
            center: pose.center * share,
            angle: pose.angle * share,
            scale: 1.0 + (pose.scale - 1.0) * share,
        };
        let color = Color::YELLOW.mix(Color::hex(0xd050ff), share);
        wireframe::draw(canvas, model, on_the_way, color.with_alpha(150));
    }
}
