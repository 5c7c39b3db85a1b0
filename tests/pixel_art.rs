//! Pixel art is enlarged by a whole number, so that all its pixels stay alike.

mod support;

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, DynamicImage, RgbImage};
use shared::runner::Viewport;
use shared::{Color, Vec2, vec2};
use support::{Lesson, Script, golden, root, scratch};

const CANVAS: Vec2 = vec2(320.0, 180.0);

#[test]
fn the_room_that_is_left_over_becomes_a_border() {
    // 1366 by 768 has room for 4.27 times the canvas.
    let view = Viewport::pixel_art(CANVAS, 1366, 768);
    assert_eq!((view.width, view.height), (4 * 320, 4 * 180));
    assert_eq!((view.left, view.top), (43, 24));
}

#[test]
fn every_pixel_is_as_wide_as_every_other() {
    for window_width in 320..1300 {
        let view = Viewport::pixel_art(CANVAS, window_width, 1000);
        let mut widths = [0; 320];
        for x in view.left..view.left + view.width {
            widths[view.to_canvas(vec2(x as f32, 500.0)).x as usize] += 1;
        }
        assert_eq!(widths, [window_width / 320; 320]);
    }
}

#[test]
fn a_window_smaller_than_the_canvas_still_shows_all_of_it() {
    let view = Viewport::pixel_art(CANVAS, 160, 500);
    assert_eq!((view.width, view.height), (160, 90));
}

/// Plays the garden with no window, and has it save a picture.
fn save(flag: &str, name: &str, script: Script) -> PathBuf {
    let file = scratch(name).join(name);
    let mut game = Lesson::build("sample_pixel_art").headless();
    game.args(["--for", "80", "--replay"]).arg(script.save());
    Lesson::succeed(game.arg(flag).arg(&file)).unwrap();
    file
}

fn screenshot(name: &str, script: Script) -> RgbImage {
    let file = save("--screenshot", name, script);
    image::open(file).unwrap().into_rgb8()
}

#[test]
fn a_screenshot_is_large_and_made_of_squares() {
    let shot = screenshot("squares.png", Script::new());
    assert_eq!(shot.dimensions(), (1280, 720));
    for (x, y, &color) in shot.enumerate_pixels() {
        assert_eq!(color, shot[(x / 4 * 4, y / 4 * 4)]);
    }
}

#[test]
fn a_gif_has_the_very_colours_of_the_game() {
    let shot = screenshot("colours.png", Script::new());
    let file = File::open(save("--gif", "colours.gif", Script::new())).unwrap();
    let frames = GifDecoder::new(BufReader::new(file)).unwrap().into_frames();
    let last = frames.last().unwrap().unwrap().into_buffer();
    let expected = RgbImage::from_fn(640, 360, |x, y| shot[(2 * x, 2 * y)]);
    assert!(DynamicImage::from(last).into_rgb8() == expected);
}

#[test]
fn the_inspector_stays_small_and_the_hitboxes_grow_with_the_game() {
    let plain = screenshot("plain.png", Script::new());
    let shot = screenshot("inspected.png", Script::new().tap("F1", 0));
    let (_, covered) = golden::compare(&shot, &plain);
    assert!(covered < 1280 * 720 / 25, "{covered} pixels are covered");
    // The first flower's box has a corner at (34, 148).
    let Color { r, g, b, .. } = Color::MAGENTA;
    assert_eq!(shot[(4 * 34, 4 * 150)].0, [r, g, b]);

    let in_book = image::open(root().join("book/src/pictures/pixel_art.png")).unwrap();
    let (_, changed) = golden::compare(&shot, &in_book.into_rgb8());
    assert_eq!(changed, 0, "the book needs the new inspected.png");
}
