//! The heads-up display: what sits in front of the world.

use shared::{Canvas, Color, TextStyle, Vec2, vec2};

use crate::SCREEN;
use crate::art::Art;

const HINT: TextStyle = TextStyle::new(19.0, Color::CREAM).outlined(Color::INK);
const HINT_AT: Vec2 = vec2(12.0, 6.0);
const SCORE: TextStyle = TextStyle::new(44.0, Color::YELLOW).outlined(Color::INK);
const SCORE_AT: Vec2 = vec2(12.0, 26.0);
/// The top right corner of the row of bombs.
const BOMBS_AT: Vec2 = vec2(SCREEN.size.x - 8.0, 30.0);

pub fn draw_hint(canvas: &mut Canvas, text: &str) {
    canvas.draw_text(text, HINT_AT, HINT);
}

pub fn draw_status(canvas: &mut Canvas, art: &Art, score: u32, bombs: u32) {
    canvas.draw_text(&score.to_string(), SCORE_AT, SCORE);
    for count in 1..=bombs {
        let left = BOMBS_AT.x - count as f32 * art.bomb.size().x;
        canvas.draw_image(&art.bomb, vec2(left, BOMBS_AT.y));
    }
}
