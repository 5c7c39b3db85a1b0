//! A canvas can be drawn onto a canvas.

use rand::SeedableRng;
use shared::{Blend, Canvas, Color, Image, ImageStyle, Rng, TextStyle, Vec2, vec2};

use crate::{gap, noise};

const PLAIN: ImageStyle = ImageStyle::new();

fn green() -> Canvas {
    let mut canvas = Canvas::new(40, 40);
    canvas.clear(Color::GREEN);
    canvas
}

#[test]
fn a_transparent_canvas_looks_as_if_its_drawing_were_done_in_place() {
    let image = noise(&mut Rng::seed_from_u64(1), 20, 20);
    let scene = |canvas: &mut Canvas| {
        canvas.fill_circle(vec2(15.0, 15.0), 11.3, Color::RED.with_alpha(150));
        canvas.draw_text("Hi", vec2(2.0, 18.0), TextStyle::new(20.0, Color::CREAM));
        // This one is still waiting in the queue when its canvas is drawn.
        canvas.draw_image(&image, vec2(18.0, 5.0));
    };
    let (mut direct, mut layered, mut layer) = (green(), green(), Canvas::transparent(40, 40));
    scene(&mut direct);
    scene(&mut layer);
    layered.draw_canvas(&layer, Vec2::ZERO, PLAIN);
    for (&one, &other) in direct.pixels().iter().zip(&*layered.pixels()) {
        assert!(gap(one, other) <= 2, "{one:?} and {other:?}");
    }
}

#[test]
fn fading_a_canvas_fades_its_shapes_as_one() {
    let mut ghost = Canvas::transparent(40, 40);
    ghost.fill_circle(vec2(15.0, 20.0), 10.0, Color::WHITE);
    ghost.fill_circle(vec2(25.0, 20.0), 10.0, Color::WHITE);
    let mut canvas = green();
    canvas.draw_canvas(&ghost, Vec2::ZERO, PLAIN.faded(0.5));
    let (one_circle, both) = (canvas.pixel(8, 20), canvas.pixel(20, 20));
    assert_eq!(one_circle, both);
    assert_ne!(both, Some(Color::GREEN));
}

#[test]
fn a_transparent_canvas_can_be_cleared_to_a_translucent_colour() {
    let mist = Color::rgba(255, 0, 85, 51);
    let mut layer = Canvas::transparent(40, 40);
    layer.clear(mist);
    layer.set_pixel(1, 1, mist);
    assert_eq!(layer.pixel(1, 1), Some(mist));

    let (mut layered, mut direct) = (green(), green());
    layered.draw_canvas(&layer, Vec2::ZERO, PLAIN);
    direct.fill_rect(direct.bounds(), mist);
    assert!(layered.pixels() == direct.pixels());
}

#[test]
fn an_invisible_colour_is_invisible_on_any_canvas() {
    let mut layer = Canvas::new(40, 40);
    layer.clear(Color::WHITE.with_alpha(0));
    assert_eq!(layer.to_image(), Image::blank(40, 40, Color::TRANSPARENT));
    for blend in [Blend::Normal, Blend::Add, Blend::Multiply] {
        let mut canvas = green();
        canvas.draw_canvas(&layer, Vec2::ZERO, PLAIN.blended(blend));
        assert!(canvas.pixels() == green().pixels());
    }
}

#[test]
fn a_canvas_and_its_picture_are_drawn_alike() {
    let mut layer = Canvas::transparent(20, 20);
    layer.draw_image(&noise(&mut Rng::seed_from_u64(2), 20, 20), Vec2::ZERO);
    for style in [
        PLAIN,
        PLAIN.scaled(1.7).rotated(0.4).smooth().tinted(Color::RED),
    ] {
        let (mut one, mut other) = (green(), green());
        one.draw_canvas(&layer, vec2(9.5, 3.2), style);
        other.draw_image_with(&layer.to_image(), vec2(9.5, 3.2), style);
        assert!(one.pixels() == other.pixels());
    }
}
