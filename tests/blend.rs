//! Alpha blending: `source × alpha + backdrop × (1 − alpha)`.

#[allow(dead_code)]
#[path = "../lessons/07_sprite/sprite.rs"]
mod sprite;

use shared::{Canvas, Color, Image, Vec2};

const GRASS: Color = Color::rgb(40, 200, 80);

/// What the canvas makes of one pixel drawn over another.
fn drawn(source: Color, backdrop: Color) -> Color {
    let mut canvas = Canvas::new(1, 1);
    canvas.clear(backdrop);
    canvas.draw_image(&Image::new(1, 1, &[source]), Vec2::ZERO);
    canvas.pixels()[0]
}

#[test]
fn an_opaque_pixel_hides_the_backdrop() {
    assert_eq!(drawn(Color::RED, GRASS), Color::RED);
}

#[test]
fn a_transparent_pixel_leaves_no_black_box() {
    assert_eq!(drawn(Color::rgba(0, 0, 0, 0), GRASS), GRASS);
}

#[test]
fn a_fifth_of_white_goes_a_fifth_of_the_way_to_white() {
    assert_eq!(
        drawn(Color::WHITE.with_alpha(51), GRASS),
        Color::rgb(83, 211, 115)
    );
}

#[test]
fn channels_lie_in_the_order_red_green_blue_alpha() {
    assert_eq!(
        Color::hex(0x112233),
        Color {
            r: 0x11,
            g: 0x22,
            b: 0x33,
            a: 0xff
        }
    );
    assert_eq!(std::mem::offset_of!(Color, r), 0);
    assert_eq!(std::mem::offset_of!(Color, b), 2);
}

#[test]
fn the_canvas_agrees_with_the_formula_written_by_hand() {
    for alpha in 0..=255 {
        let source = Color::rgba(250, 3, 127, alpha);
        let (ours, by_hand) = (drawn(source, GRASS), sprite::blend(source, GRASS));
        for (a, b) in [
            (ours.r, by_hand.r),
            (ours.g, by_hand.g),
            (ours.b, by_hand.b),
        ] {
            assert!(
                a.abs_diff(b) <= 1,
                "at alpha {alpha}: {ours:?} and {by_hand:?}"
            );
        }
    }
}

#[test]
fn fading_a_picture_multiplies_its_alpha() {
    let mut canvas = Canvas::new(1, 1);
    canvas.draw_image_faded(
        &Image::new(1, 1, &[Color::WHITE.with_alpha(100)]),
        Vec2::ZERO,
        0.5,
    );
    assert_eq!(canvas.pixels()[0], Color::rgb(50, 50, 50));
}
