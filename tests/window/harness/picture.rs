//! Reading screenshots.

use std::path::Path;

use image::{Rgb, RgbImage};
use shared::{Canvas, Color, TextStyle, vec2};

use crate::support::{Lesson, golden};

pub const PAUSED: &str = "Paused: F2 plays, F3 steps";

pub fn is(shot: &RgbImage, x: u32, y: u32, color: Color) -> bool {
    shot.get_pixel_checked(x, y).is_some_and(|&Rgb(found)| {
        let wanted = [color.r, color.g, color.b];
        (0..3).all(|channel| found[channel].abs_diff(wanted[channel]) <= 2)
    })
}

pub fn has(shot: &RgbImage, color: Color) -> bool {
    shot.pixels()
        .any(|found| found.0 == [color.r, color.g, color.b])
}

/// Whether the runner is showing these very words, somewhere down the right-hand side.
pub fn has_notice(shot: &RgbImage, words: &str) -> bool {
    has_notice_of_size(shot, words, if shot.width() < 800 { 14.0 } else { 20.0 })
}

pub fn has_notice_of_size(shot: &RgbImage, words: &str, size: f32) -> bool {
    let (width, height) = shot.dimensions();
    let style = TextStyle::new(size, Color::YELLOW);
    let mut canvas = Canvas::new(width, size as u32);
    let left = width as f32 - size - style.measure(words).x.ceil();
    canvas.draw_text(words, vec2(left, 0.0), style);

    let letters: Vec<(u32, u32)> = (0..)
        .zip(canvas.pixels())
        .filter(|(_, color)| **color == Color::YELLOW)
        .map(|(index, _)| (index % width, index / width))
        .collect();
    assert!(!letters.is_empty());
    let is_at = |top| {
        letters
            .iter()
            .all(|&(x, y)| is(shot, x, top + y, Color::YELLOW))
    };
    (0..height).any(is_at)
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
