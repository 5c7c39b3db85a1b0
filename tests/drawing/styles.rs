//! One call draws a picture cut, scaled, turned, flipped, tinted and blended.

use std::f32::consts::{FRAC_PI_2, PI};

use rand::{RngExt, SeedableRng};
use shared::{Blend, Canvas, Color, Image, ImageStyle, Rect, Rng, Vec2, vec2};

use crate::{WILD, letters, noise, picture};

const PLAIN: ImageStyle = ImageStyle::new();

/// Draws a picture of 3×2 pixels on a canvas of 6×4.
fn drawn(position: Vec2, style: ImageStyle) -> Vec<String> {
    let mut canvas = Canvas::new(6, 4);
    canvas.draw_image_with(&picture(&["abc", "def"]), position, style);
    letters(&mut canvas)
}

#[test]
fn scaling_makes_each_pixel_a_block() {
    let doubled = drawn(Vec2::ZERO, PLAIN.scaled(2.0));
    assert_eq!(doubled, ["aabbcc", "aabbcc", "ddeeff", "ddeeff"]);
    let tall = drawn(Vec2::ZERO, PLAIN.stretched(vec2(0.5, 1.0)).scaled(2.0));
    assert_eq!(tall, ["abc...", "abc...", "def...", "def..."]);
}

#[test]
fn a_flip_stays_in_place_and_a_negative_scale_does_not() {
    let at = vec2(3.0, 0.0);
    assert_eq!(drawn(at, PLAIN.flipped_x(true))[..2], ["...cba", "...fed"]);
    assert_eq!(drawn(at, PLAIN.flipped_y(true))[..2], ["...def", "...abc"]);
    assert_eq!(
        drawn(at, PLAIN.stretched(vec2(-1.0, 1.0)))[..2],
        ["cba...", "fed..."]
    );
}

#[test]
fn a_picture_turns_clockwise_around_its_pivot() {
    let quarter = drawn(vec2(3.0, 0.0), PLAIN.rotated(FRAC_PI_2));
    assert_eq!(quarter, [".da...", ".eb...", ".fc...", "......"]);
    let half = drawn(vec2(1.5, 1.0), PLAIN.centered().rotated(PI));
    assert_eq!(half[..2], ["fed...", "cba..."]);
}

#[test]
fn the_pivot_is_a_share_of_the_part() {
    let style = PLAIN
        .part(Rect::new(1.0, 0.0, 2.0, 1.0))
        .pivot(vec2(0.5, 1.0));
    let standing = drawn(vec2(3.0, 4.0), style.scaled(2.0));
    assert_eq!(standing, ["......", "......", ".bbcc.", ".bbcc."]);
}

#[test]
fn a_part_is_empty_where_it_leaves_the_picture() {
    let style = PLAIN.part(Rect::new(-1.0, 1.0, 3.0, 9.0));
    assert_eq!(
        drawn(Vec2::ZERO, style.scaled(2.0))[1..3],
        ["..ddee", "......"]
    );
    assert_eq!(drawn(Vec2::ZERO, style.flipped_x(true))[0], "ed....");
}

#[test]
fn add_brightens_and_multiply_darkens() {
    let on_grey = |style: ImageStyle| {
        let mut canvas = Canvas::new(1, 1);
        canvas.clear(Color::rgb(100, 100, 100));
        canvas.draw_image_with(
            &Image::blank(1, 1, Color::rgb(255, 51, 0)),
            Vec2::ZERO,
            style,
        );
        canvas.pixels()[0]
    };
    assert_eq!(on_grey(PLAIN), Color::rgb(255, 51, 0));
    assert_eq!(
        on_grey(PLAIN.blended(Blend::Add)),
        Color::rgb(255, 151, 100)
    );
    assert_eq!(
        on_grey(PLAIN.blended(Blend::Multiply)),
        Color::rgb(100, 20, 0)
    );
    assert_eq!(
        on_grey(PLAIN.tinted(Color::rgb(51, 255, 255))),
        Color::rgb(51, 51, 0)
    );
    assert_eq!(
        on_grey(PLAIN.blended(Blend::Multiply).faded(0.2)),
        Color::rgb(100, 84, 80)
    );
}

#[test]
fn simple_styles_give_the_pixels_of_the_simple_calls() {
    let mut rng = Rng::seed_from_u64(1);
    let image = noise(&mut rng, 37, 9);
    let (mirrored, part) = (image.flipped(), Rect::new(-2.0, 3.0, 20.4, 30.0));
    let [mut styled, mut simple] = [(); 2].map(|()| Canvas::new(60, 40));
    for _ in 0..300 {
        let mut quarters = || rng.random_range(-160..240) as f32 / 4.0;
        let at = vec2(quarters(), quarters());
        // Some of these wait in the queue and some do not, so this checks the order too.
        styled.draw_image_with(&image, at, PLAIN);
        styled.draw_image_with(&image, at + 2.0, PLAIN.flipped_x(true).faded(0.7));
        styled.draw_image_with(&image, at, PLAIN.centered());
        styled.draw_image_with(&image, at, PLAIN.part(part));
        styled.draw_image_with(&image, at + 5.0, PLAIN.faded(0.3));
        styled.draw_image_with(&image, at.floor(), PLAIN.smooth());

        simple.draw_image(&image, at);
        simple.draw_image_faded(&mirrored, at + 2.0, 0.7);
        simple.draw_image_centered(&image, at);
        simple.draw_image_part(&image, part, at);
        simple.draw_image_faded(&image, at + 5.0, 0.3);
        simple.draw_image(&image, at.floor());
        assert!(styled.pixels() == simple.pixels(), "at {at}");
    }
}

#[test]
fn whole_scales_and_quarter_turns_are_exact_at_any_position() {
    let mut rng = Rng::seed_from_u64(2);
    for _ in 0..400 {
        let image = noise(&mut rng, 5, 3);
        let (scale, turns) = (rng.random_range(1..8), rng.random_range(-12..12_i32));
        let at = vec2(
            rng.random_range(0..320) as f32 / 8.0,
            rng.random_range(0.0..40.0),
        );

        let mut expected = Image::from_fn(5 * scale, 3 * scale, |x, y| {
            image.pixel(x / scale, y / scale)
        });
        let mut corner = Vec2::ZERO;
        for _ in 0..turns.rem_euclid(4) {
            let (width, height) = (expected.width(), expected.height());
            corner = vec2(-corner.y - height as f32, corner.x);
            expected = Image::from_fn(height, width, |x, y| expected.pixel(y, height - 1 - x));
        }

        let [mut styled, mut simple] = [(); 2].map(|()| Canvas::new(40, 40));
        let style = PLAIN.scaled(scale as f32).rotated(turns as f32 * FRAC_PI_2);
        styled.draw_image_with(&image, at, style);
        simple.draw_image(&expected, at + corner);
        assert!(styled.pixels() == simple.pixels(), "{style:?} at {at}");
    }
}

#[test]
fn a_smooth_part_takes_no_colour_from_its_neighbours() {
    let is_middle = |x, y| (4..8).contains(&x) && (4..8).contains(&y);
    let sheet = Image::from_fn(12, 12, |x, y| {
        if is_middle(x, y) {
            Color::rgb(0, 255, 0)
        } else {
            Color::MAGENTA
        }
    });
    let middle = PLAIN
        .part(Rect::new(4.0, 4.0, 4.0, 4.0))
        .centered()
        .smooth();
    for (scale, angle) in [(7.3, 0.0), (7.3, 0.5), (0.6, 0.0), (0.6, 2.0)] {
        let mut canvas = Canvas::new(50, 50);
        canvas.draw_image_with(
            &sheet,
            vec2(25.2, 25.4),
            middle.scaled(scale).rotated(angle),
        );
        assert!(canvas.pixels().iter().any(|pixel| pixel.g > 0));
        assert!(canvas.pixels().iter().all(|pixel| pixel.r == 0));
    }
}

#[test]
fn smooth_white_on_white_has_no_dark_fringe() {
    let dots = Image::from_fn(6, 6, |x, y| {
        [Color::WHITE, Color::TRANSPARENT][(x + y) as usize % 2]
    });
    let mut canvas = Canvas::new(50, 50);
    canvas.clear(Color::WHITE);
    canvas.draw_image_with(
        &dots,
        vec2(20.0, 2.0),
        PLAIN.scaled(5.3).rotated(0.4).smooth(),
    );
    assert!(canvas.pixels().iter().all(|&pixel| pixel == Color::WHITE));
}

#[test]
fn zero_and_nan_draw_nothing() {
    let nothing = drawn(vec2(99.0, 99.0), PLAIN);
    for base in [
        PLAIN,
        PLAIN.smooth(),
        PLAIN.rotated(0.5),
        PLAIN.rotated(0.5).smooth(),
    ] {
        for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
            assert_eq!(drawn(vec2(bad, 1.0), base), nothing);
            assert_eq!(drawn(Vec2::ONE, base.scaled(bad)), nothing);
            assert_eq!(drawn(Vec2::ONE, base.rotated(bad)), nothing);
            assert_eq!(drawn(Vec2::ONE, base.pivot(vec2(0.0, bad))), nothing);
            assert_eq!(
                drawn(Vec2::ONE, base.part(Rect::new(0.0, 0.0, bad, 1.0))),
                nothing
            );
        }
        assert_eq!(drawn(Vec2::ONE, base.scaled(0.0)), nothing);
        assert_eq!(drawn(Vec2::ONE, base.stretched(vec2(3.0, 0.0))), nothing);
        assert_eq!(drawn(Vec2::ONE, base.faded(f32::NAN)), nothing);
    }
}

#[test]
fn a_huge_picture_shows_the_pixel_under_its_pivot() {
    for scale in [1e4, 1e9, 1e30, f32::MAX] {
        for angle in [0.0, 0.5, 1e30] {
            let style = PLAIN.pivot(vec2(0.5, 0.75)).scaled(scale).rotated(angle);
            assert_eq!(drawn(Vec2::ZERO, style), ["eeeeee"; 4], "{style:?}");
            assert_eq!(
                drawn(Vec2::ZERO, style.smooth()),
                ["eeeeee"; 4],
                "{style:?}"
            );
        }
    }
}

#[test]
fn no_mix_of_wild_numbers_panics_or_spoils_the_canvas() {
    let mut rng = Rng::seed_from_u64(3);
    let images = [noise(&mut rng, 5, 3), Image::blank(0, 0, Color::RED)];
    let (mut canvas, mut empty) = (Canvas::new(20, 20), Canvas::new(0, 0));
    for round in 0..50_000 {
        let mut or_wild = |usual: f32| *WILD.get(rng.random_range(0..40)).unwrap_or(&usual);
        let style = [PLAIN, PLAIN.smooth()][round % 2]
            .part(Rect::new(
                or_wild(0.0),
                or_wild(0.0),
                or_wild(5.0),
                or_wild(3.0),
            ))
            .stretched(vec2(or_wild(1.0), or_wild(1.0)))
            .pivot(vec2(or_wild(0.5), or_wild(0.5)))
            .rotated(or_wild([0.0, 0.0, 1.0][round % 3]))
            .faded(or_wild(1.0));
        let at = vec2(or_wild(9.0), or_wild(9.0));
        for image in &images {
            canvas.draw_image_with(image, at, style);
            empty.draw_image_with(image, at, style);
        }
        canvas.draw_canvas(&empty, at, style);
    }
    assert!(canvas.pixels().iter().all(|pixel| pixel.a == 255));
}
