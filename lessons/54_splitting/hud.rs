//! The heads-up display: words that sit in front of the field.

use shared::{Canvas, TextStyle, Vec2, vec2};

use crate::ship;

const SCORE: TextStyle = TextStyle::new(52.0, ship::COLOR);
const SCORE_AT: Vec2 = vec2(28.0, 14.0);

pub fn draw_score(canvas: &mut Canvas, score: u32) {
    canvas.draw_text(&format!("{score:05}"), SCORE_AT, SCORE);
}
