//! Text that stands out from the picture behind it.

use shared::{Canvas, Color, TextStyle, Vec2, vec2};

const OFFSET: Vec2 = vec2(3.0, 3.0);

pub fn draw_shadowed(canvas: &mut Canvas, text: &str, position: Vec2, style: TextStyle) {
    canvas.draw_text(text, position + OFFSET, style.colored(Color::INK));
    canvas.draw_text(text, position, style);
}
