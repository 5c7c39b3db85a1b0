//! The heads-up display: words that sit in front of the world.

use shared::{Canvas, Color, TextStyle, Vec2, vec2};

use crate::SCREEN;
use crate::art::Art;

const SCORE: TextStyle = TextStyle::new(56.0, Color::CREAM).outlined(Color::INK);
const HEADING: TextStyle = TextStyle::new(76.0, Color::RED)
    .centered()
    .outlined(Color::INK);
const RESULT: TextStyle = TextStyle::new(48.0, Color::INK).centered();

const SCORE_POSITION: Vec2 = vec2(28.0, 14.0);
const PANEL_CENTER: Vec2 = vec2(SCREEN.x / 2.0, 255.0);
const HEADING_POSITION: Vec2 = vec2(PANEL_CENTER.x, 160.0);
const RESULT_POSITION: Vec2 = vec2(PANEL_CENTER.x, 245.0);

pub fn draw_score(canvas: &mut Canvas, score: u32) {
    canvas.draw_text(&format!("Score {score}"), SCORE_POSITION, SCORE);
}

pub fn draw_game_over(canvas: &mut Canvas, art: &Art, score: u32) {
    canvas.fill_rect(canvas.bounds(), Color::INK.with_alpha(110));
    canvas.draw_image_centered(&art.panel, PANEL_CENTER);
    canvas.draw_text("Trampled!", HEADING_POSITION, HEADING);
    canvas.draw_text(&format!("Score {score}"), RESULT_POSITION, RESULT);
}
