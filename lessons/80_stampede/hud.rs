//! The panel in the corner.

use shared::{Canvas, Color, Rect, TextStyle, vec2};

const COUNT: TextStyle = TextStyle::new(40.0, Color::YELLOW);

pub fn draw(canvas: &mut Canvas, boars: usize) {
    let panel = Rect::new(16.0, 16.0, 290.0, 64.0);
    canvas.fill_rounded_rect(panel, 14.0, Color::INK.with_alpha(225));
    canvas.draw_text(&format!("{boars} boars"), vec2(36.0, 27.0), COUNT);
}
