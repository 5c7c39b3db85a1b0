//! The heads-up display: words that sit in front of the field.

use shared::{Canvas, TextStyle, vec2};

use crate::ship;

const SCORE: TextStyle = TextStyle::new(52.0, ship::COLOR);

pub fn draw_score(canvas: &mut Canvas, score: u32) {
    canvas.draw_text(&format!("{score:05}"), vec2(28.0, 14.0), SCORE);
}
