//! The clock, drawn as a bar that runs down.

use shared::{Canvas, Color, Rect, TextStyle, vec2};

const BAR: Rect = Rect::new(340.0, 30.0, 600.0, 24.0);
const PAUSED: TextStyle = TextStyle::new(96.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);

pub fn draw_clock(canvas: &mut Canvas, progress: f32, paused: bool) {
    let remaining = Rect::at(BAR.position, BAR.size * vec2(1.0 - progress, 1.0));
    canvas.fill_rounded_rect(BAR.grown(6.0), 18.0, Color::INK);
    canvas.fill_rounded_rect(remaining, 12.0, Color::YELLOW.mix(Color::RED, progress));
    if paused {
        canvas.draw_text("Paused", vec2(640.0, 300.0), PAUSED);
    }
}
