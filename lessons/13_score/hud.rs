//! The heads-up display: words that sit in front of the world.

use shared::{Canvas, Color, TextStyle, vec2};

use crate::SCREEN;
use crate::art::Art;

const SCORE: TextStyle = TextStyle::new(56.0, Color::CREAM).outlined(Color::INK);
const HEADING: TextStyle = TextStyle::new(76.0, Color::RED)
    .centered()
    .outlined(Color::INK);
const RESULT: TextStyle = TextStyle::new(48.0, Color::INK).centered();

pub fn draw_score(canvas: &mut Canvas, score: u32) {
    canvas.draw_text(&format!("Score {score}"), vec2(28.0, 14.0), SCORE);
}

pub fn draw_game_over(canvas: &mut Canvas, art: &Art, score: u32) {
    canvas.fill_rect(canvas.bounds(), Color::INK.with_alpha(110));
    let middle = SCREEN.x / 2.0;
    canvas.draw_image_centered(&art.panel, vec2(middle, 255.0));
    canvas.draw_text("Trampled!", vec2(middle, 160.0), HEADING);
    canvas.draw_text(&format!("Score {score}"), vec2(middle, 245.0), RESULT);
}
