//! Lines that show what a pose does.

use shared::{Canvas, Color, Rect, Vec2};

use crate::field::{SCREEN, SIZE, ZOOM};
use crate::wireframe::{self, Pose};

const PAPER: Color = Color::hex(0x171c48);
const GRID_LINE: Color = Color::hex(0x2b3470);
/// The side of one square, in units.
const GRID_STEP: usize = 10;
const ECHOES: u32 = 24;
const LAST_ECHO_COLOR: Color = Color::hex(0xd050ff);

/// Paper with a grid of squares.
pub fn draw_paper(canvas: &mut Canvas) {
    canvas.clear(PAPER);
    for units in (0..SIZE.x as u32).step_by(GRID_STEP) {
        let at = units as f32 * ZOOM;
        canvas.fill_rect(Rect::new(at - 1.0, 0.0, 2.0, SCREEN.y), GRID_LINE);
        canvas.fill_rect(Rect::new(0.0, at - 1.0, SCREEN.x, 2.0), GRID_LINE);
    }
}

/// The model as it was written, at (0, 0), and at stages on its way to `pose`.
pub fn draw_echoes(canvas: &mut Canvas, model: &[Vec2], pose: Pose) {
    for echo in 0..ECHOES {
        let progress = echo as f32 / ECHOES as f32;
        let on_the_way = Pose {
            center: pose.center * progress,
            angle: pose.angle * progress,
            scale: 1.0 + (pose.scale - 1.0) * progress,
        };
        let color = Color::YELLOW.mix(LAST_ECHO_COLOR, progress);
        wireframe::draw(canvas, model, on_the_way, color.with_alpha(150));
    }
}
