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
const HEADING: TextStyle = TextStyle::new(52.0, Color::RED)
    .centered()
    .outlined(Color::INK);
const RESULT: TextStyle = TextStyle::new(30.0, Color::INK).centered();
const PROMPT: TextStyle = TextStyle::new(22.0, Color::RED).centered();
const PANEL_CENTER: Vec2 = vec2(SCREEN.size.x / 2.0, 200.0);
const HEADING_AT: Vec2 = vec2(PANEL_CENTER.x, 148.0);
const RESULT_AT: Vec2 = vec2(PANEL_CENTER.x, 200.0);
const PROMPT_AT: Vec2 = vec2(PANEL_CENTER.x, 262.0);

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

pub fn draw_game_over(canvas: &mut Canvas, art: &Art, score: u32, best: u32) {
    canvas.draw_image_centered(&art.panel, PANEL_CENTER);
    canvas.draw_text("Crashed!", HEADING_AT, HEADING);
    let result = format!("Score {score}\nBest {best}");
    canvas.draw_text(&result, RESULT_AT, RESULT);
    canvas.draw_text("Enter: fly again", PROMPT_AT, PROMPT);
}
