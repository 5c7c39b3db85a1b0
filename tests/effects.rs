//! Making new pictures from old, a pixel at a time.

#![allow(dead_code)] // The rest of each lesson comes along, and is not called.

#[path = "../lessons/17_silhouette/effects.rs"]
mod effects;
#[path = "../lessons/18_pixel_effects/frost.rs"]
mod frost;
#[path = "../lessons/18_pixel_effects/effects.rs"]
mod icy_effects;

use shared::{Color, Image};

fn row(colors: &[Color]) -> Image {
    Image::new(colors.len() as u32, 1, colors)
}

#[test]
fn flipping_reverses_each_row_and_not_the_whole_picture() {
    let [a, b, c, d] = [Color::RED, Color::GREEN, Color::BLUE, Color::YELLOW];
    let picture = Image::new(2, 2, &[a, b, c, d]);
    assert_eq!(effects::flip(&picture).to_pixels(), [b, a, d, c]);
}

#[test]
fn a_silhouette_is_white_and_keeps_its_alpha() {
    let picture = row(&[Color::RED, Color::RED.with_alpha(90), Color::TRANSPARENT]);
    let white = [
        Color::WHITE,
        Color::WHITE.with_alpha(90),
        Color::TRANSPARENT,
    ];
    assert_eq!(effects::silhouette(&picture).to_pixels(), white);
}

#[test]
fn shared_does_the_same_as_the_lesson() {
    let boar = Image::load(&assets::survivor::ART, "boar/1.png").unwrap();
    assert!(boar.flipped() == effects::flip(&boar));
    assert!(boar.silhouette(Color::WHITE) == effects::silhouette(&boar));
}

#[test]
fn freezing_is_one_part_frame_to_three_parts_ice_inside_the_outline() {
    let frame = row(&[Color::rgb(200, 0, 0), Color::TRANSPARENT]);
    let ice = row(&[Color::rgb(0, 100, 200); 2]);
    let frozen = [Color::rgb(50, 75, 150), Color::TRANSPARENT];
    assert_eq!(icy_effects::freeze(&frame, &ice).to_pixels(), frozen);
}

#[test]
fn green_looks_ten_times_as_bright_as_blue() {
    let ratio = frost::luminance(Color::hex(0x00ff00)) / frost::luminance(Color::hex(0x0000ff));
    assert_eq!(ratio.round(), 10.0);
}

#[test]
fn the_glint_whitens_only_what_is_bright_already() {
    // 0.84 of 255 is 214.2.
    let glint = frost::glint(
        &row(&[Color::rgb(214, 214, 214), Color::rgb(215, 215, 215)]),
        0,
    );
    assert_eq!(
        (glint.pixel(0, 0), glint.pixel(1, 0)),
        (Color::TRANSPARENT, Color::WHITE)
    );
    assert_eq!(glint.height(), 5);
}
