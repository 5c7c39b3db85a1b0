//! The heads-up display: words that sit in front of the field.

use shared::{Canvas, Color, TextStyle, Vec2, vec2};

use crate::field::SCREEN;
use crate::ship;
use crate::world::World;

const SCORE: TextStyle = TextStyle::new(52.0, ship::COLOR);
const SCORE_AT: Vec2 = vec2(28.0, 14.0);
const NOTE: TextStyle = TextStyle::new(30.0, Color::CREAM);
const HEADING: TextStyle = TextStyle::new(88.0, Color::CREAM).centered();
const PROGRESS_AT: Vec2 = vec2(SCREEN.x - 28.0, 24.0);
const HEADING_AT: Vec2 = vec2(SCREEN.x / 2.0, 390.0);
const NOTE_AT: Vec2 = vec2(SCREEN.x / 2.0, 480.0);
/// The seconds for which a banner shows. It fades during the last one.
const BANNER_TIME: f32 = 2.5;

pub fn draw_score(canvas: &mut Canvas, score: u32) {
    canvas.draw_text(&format!("{score:05}"), SCORE_AT, SCORE);
}

pub fn draw_progress(canvas: &mut Canvas, wave: u32, best: u32) {
    let text = format!("Wave {wave} · Best {best}");
    canvas.draw_text(&text, PROGRESS_AT, NOTE.right_aligned());
}

/// Says why these rocks have come. `last_score` is from the game before, if any.
pub fn draw_banner(canvas: &mut Canvas, world: &World, last_score: Option<u32>) {
    let (color, heading, note) = match (world.wave, last_score) {
        (1, None) => (ship::COLOR, "ASTEROIDS", "Break every rock".to_owned()),
        (1, Some(score)) => (Color::RED, "CRASHED", format!("You scored {score}")),
        (wave, _) => (Color::GREEN, "CLEARED", format!("Here comes wave {wave}")),
    };
    let seconds_left = BANNER_TIME - world.wave_time;
    let alpha = (255.0 * seconds_left.clamp(0.0, 1.0)) as u8;
    if alpha > 0 {
        let style = HEADING.colored(color.with_alpha(alpha));
        canvas.draw_text(heading, HEADING_AT, style);
        let style = NOTE.centered().colored(Color::CREAM.with_alpha(alpha));
        canvas.draw_text(&note, NOTE_AT, style);
    }
}
