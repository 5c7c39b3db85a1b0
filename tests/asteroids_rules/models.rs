//! How a pose places a model, and how the model is drawn.

use std::f32::consts::FRAC_PI_2;

use shared::{Canvas, Color, Vec2, vec2};

use crate::field;
use crate::wireframe::{self, Pose};

const NOSE: Vec2 = vec2(0.0, -4.0);
const SQUARE: [Vec2; 4] = [
    vec2(-1.0, -1.0),
    vec2(1.0, -1.0),
    vec2(1.0, 1.0),
    vec2(-1.0, 1.0),
];

fn pose(x: f32, y: f32, angle: f32, scale: f32) -> Pose {
    Pose {
        center: vec2(x, y),
        angle,
        scale,
    }
}

fn draw_square(pose: Pose) -> Canvas {
    let mut canvas = Canvas::new(field::SCREEN.x as u32, field::SCREEN.y as u32);
    wireframe::draw(&mut canvas, &SQUARE, pose, Color::WHITE);
    canvas
}

/// How bright the canvas is, at a place given in the field's units.
fn light_at(canvas: &mut Canvas, x: f32, y: f32) -> u8 {
    let pixel = (vec2(x, y) * field::ZOOM).as_ivec2();
    canvas.pixel(pixel.x, pixel.y).unwrap().r
}

#[test]
fn a_quarter_turn_swings_the_nose_from_up_to_right() {
    let placed = pose(0.0, 0.0, FRAC_PI_2, 1.0).place(NOSE);
    assert!(placed.abs_diff_eq(vec2(4.0, 0.0), 1e-5));
}

#[test]
fn turning_never_stretches_a_model() {
    for step in 0..100 {
        let placed = pose(0.0, 0.0, step as f32 * 0.37, 1.0).place(vec2(3.0, 4.0));
        assert!((placed.length() - 5.0).abs() < 1e-5);
    }
}

#[test]
fn a_model_is_rotated_and_scaled_before_it_is_moved() {
    let placed = pose(80.0, 50.0, FRAC_PI_2, 2.0).place(NOSE);
    assert!(placed.abs_diff_eq(vec2(88.0, 50.0), 1e-4));

    // Moved first, it swings round the corner of the field and out of sight.
    let moved = NOSE + vec2(80.0, 50.0);
    assert!(pose(0.0, 0.0, FRAC_PI_2, 1.0).place(moved).x < 0.0);
}

#[test]
fn the_last_corner_is_joined_to_the_first_and_the_inside_is_empty() {
    let mut canvas = draw_square(pose(80.0, 50.0, 0.0, 10.0));
    for (x, y) in [(80.0, 40.0), (90.0, 50.0), (80.0, 60.0), (70.0, 50.0)] {
        assert_eq!(light_at(&mut canvas, x, y), 255);
    }
    assert_eq!(light_at(&mut canvas, 80.0, 50.0), 0);
}

#[test]
fn a_slanted_line_has_smooth_edges() {
    let mut canvas = draw_square(pose(80.0, 50.0, 0.3, 10.0));
    let mut greys: Vec<u8> = canvas.pixels().iter().map(|pixel| pixel.r).collect();
    greys.sort();
    greys.dedup();
    assert!(greys.len() > 100, "only {} shades", greys.len());
}
