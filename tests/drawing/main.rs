//! Drawing beyond `draw_image`: styles, zoom, polygons, canvases on canvases,
//! sheets and easing. The book's page on drawing shows some of these tests.

mod easing;
mod layers;
mod pictures;
mod polygons;
mod reference;
mod sheets;
mod styles;
#[path = "../support/mod.rs"]
mod support;
mod zoom;

use rand::RngExt;
use shared::{Canvas, Color, Image, Rng};

/// Numbers that a bug in a game can produce.
const WILD: [f32; 11] = [
    f32::NAN,
    f32::INFINITY,
    f32::NEG_INFINITY,
    f32::MAX,
    f32::MIN,
    f32::MIN_POSITIVE,
    0.0,
    -1.0,
    1e-9,
    1e9,
    7.5,
];

/// The colour that stands for a letter in `picture` and `letters`.
fn color_of(letter: char) -> Color {
    match letter {
        '.' => Color::BLACK,
        _ => Color::rgb(letter as u8, 0, 0),
    }
}

/// A picture with one pixel for each letter.
fn picture(rows: &[&str]) -> Image {
    let colors: Vec<Color> = rows.concat().chars().map(color_of).collect();
    Image::new(rows[0].len() as u32, rows.len() as u32, &colors)
}

/// What is on a canvas, as the letters of `picture`.
fn letters(canvas: &mut Canvas) -> Vec<String> {
    let width = canvas.width() as usize;
    let letter = |color: &Color| {
        if color.r == 0 {
            '.'
        } else {
            char::from(color.r)
        }
    };
    let rows = canvas.pixels().chunks(width);
    rows.map(|row| row.iter().map(letter).collect()).collect()
}

/// Any colour. Solid and transparent ones are common, as they are in real art.
fn any_color(rng: &mut Rng) -> Color {
    let alpha = [0, 255, 255, rng.random()][rng.random_range(0..4)];
    Color::rgba(rng.random(), rng.random(), rng.random(), alpha)
}

fn noise(rng: &mut Rng, width: u32, height: u32) -> Image {
    Image::from_fn(width, height, |_, _| any_color(rng))
}

/// The largest difference between two colours in any channel.
fn gap(one: Color, other: Color) -> u8 {
    let pairs = [
        (one.r, other.r),
        (one.g, other.g),
        (one.b, other.b),
        (one.a, other.a),
    ];
    pairs
        .map(|(a, b)| a.abs_diff(b))
        .into_iter()
        .fold(0, u8::max)
}
