//! Reading screenshots.

use std::path::Path;

use image::{Rgb, RgbImage};
use shared::{Canvas, Color, Rect, TextStyle, vec2};

use crate::support::{Lesson, golden};

pub const PAUSED: &str = "Paused: F2 plays, F3 steps";

pub fn is(shot: &RgbImage, x: u32, y: u32, color: Color) -> bool {
    shot.get_pixel_checked(x, y).is_some_and(|&Rgb(found)| {
        let wanted = [color.r, color.g, color.b];
        (0..3).all(|channel| found[channel].abs_diff(wanted[channel]) <= 2)
    })
}

/// Whether the runner is showing these very words over the game.
pub fn has_notice(shot: &RgbImage, words: &str) -> bool {
    let style = TextStyle::new(20.0, Color::YELLOW);
    let mut canvas = Canvas::new(shot.width(), shot.height());
    let place = Rect::centered(canvas.size() * vec2(0.5, 0.15), style.measure(words));
    canvas.draw_text(words, place.position, style);

    let pixels = canvas.pixels().iter().zip(shot.enumerate_pixels());
    let mut letters = pixels
        .filter(|&(&color, _)| color == Color::YELLOW)
        .peekable();
    letters.peek().is_some() && letters.all(|(_, (x, y, _))| is(shot, x, y, Color::YELLOW))
}

/// The last frame of a replay, drawn with no window.
pub fn headless(slug: &str, replay: &Path) -> RgbImage {
    let file = replay.with_extension("png");
    let mut command = Lesson::build(slug).headless();
    command.arg("--replay").arg(replay);
    Lesson::succeed(command.arg("--screenshot").arg(&file)).unwrap();
    image::open(file).unwrap().into_rgb8()
}

pub fn differing(shot: &RgbImage, expected: &RgbImage) -> usize {
    assert_eq!(shot.dimensions(), expected.dimensions());
    golden::compare(shot, expected).1
}
