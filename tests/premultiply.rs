//! Work that moves from the loop to the load must leave the picture as it was.

#[path = "../lessons/87_less_work/blend.rs"]
mod blend;
#[path = "../lessons/87_less_work/sprite.rs"]
mod sprite;

use assets::survivor::ART;
use shared::{Canvas, Color, Image, vec2};

use blend::{premultiply, with_floats, with_integers};
use sprite::Sprite;

#[test]
fn solid_white_stays_white() {
    assert_eq!(premultiply(Color::WHITE), Color::WHITE);
}

#[test]
fn white_over_white_neither_overflows_nor_darkens() {
    for alpha in 0..=255 {
        let source = premultiply(Color::WHITE.with_alpha(alpha));
        assert_eq!(with_integers(source, Color::WHITE), Color::WHITE);
    }
}

#[test]
fn integers_are_within_one_of_floats() {
    let backdrop = Color::rgb(200, 0, 0);
    for alpha in 0..=255 {
        for red in 0..=255 {
            let source = Color::rgba(red, 0, 0, alpha);
            let quick = with_integers(premultiply(source), backdrop);
            let plain = with_floats(source, backdrop);
            assert!(quick.r.abs_diff(plain.r) <= 1, "{source:?}");
        }
    }
}

#[test]
fn trimming_changes_no_pixel() {
    let image = Image::load(&ART, "boar/1.png").unwrap();
    let whole = Sprite::new(&image).premultiplied();
    let trimmed = Sprite::new(&image).premultiplied().trimmed();
    // From off the left edge of the canvas to off the right.
    for x in -50..150 {
        let drawn = |sprite: &Sprite| {
            let mut canvas = Canvas::new(100, 100);
            canvas.clear(Color::GREEN);
            sprite.draw(&mut canvas, vec2(x as f32, 50.0), with_integers);
            canvas.pixels().to_vec()
        };
        assert!(drawn(&whole) == drawn(&trimmed), "at x = {x}");
    }
}
