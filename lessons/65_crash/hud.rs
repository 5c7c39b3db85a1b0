//! The heads-up display: what sits in front of the world.

use shared::{Canvas, Color, TextStyle, vec2};

use crate::SCREEN;
use crate::art::Art;

const HINT: TextStyle = TextStyle::new(19.0, Color::CREAM).outlined(Color::INK);
const SCORE: TextStyle = TextStyle::new(44.0, Color::YELLOW).outlined(Color::INK);
const HEADING: TextStyle = TextStyle::new(52.0, Color::RED)
    .centered()
    .outlined(Color::INK);
const RESULT: TextStyle = TextStyle::new(30.0, Color::INK).centered();
const PROMPT: TextStyle = TextStyle::new(22.0, Color::RED).centered();

pub fn draw_hint(canvas: &mut Canvas, text: &str) {
    canvas.draw_text(text, vec2(12.0, 6.0), HINT);
}

pub fn draw_status(canvas: &mut Canvas, art: &Art, score: u32, bombs: u32) {
    canvas.draw_text(&score.to_string(), vec2(12.0, 26.0), SCORE);
    for count in 1..=bombs {
        let left = SCREEN.right() - 8.0 - count as f32 * art.bomb.size().x;
        canvas.draw_image(&art.bomb, vec2(left, 30.0));
    }
}

pub fn draw_game_over(canvas: &mut Canvas, art: &Art, score: u32, best: u32) {
    let middle = SCREEN.center().x;
    canvas.draw_image_centered(&art.panel, vec2(middle, 200.0));
    canvas.draw_text("Crashed!", vec2(middle, 148.0), HEADING);
    let result = format!("Score {score}\nBest {best}");
    canvas.draw_text(&result, vec2(middle, 200.0), RESULT);
    canvas.draw_text("Enter: fly again", vec2(middle, 262.0), PROMPT);
}
