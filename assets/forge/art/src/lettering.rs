//! Chunky capitals for logos and buttons, drawn with no font.
//!
//! Text is centred on the origin, and `height` is that of a capital. It may
//! hold letters, digits, spaces and `!?.-`; anything else panics.

use crate::glyphs::glyph;
use crate::{Art, Color, Shape, palette, wave};

// These are in the alphabet's units, where the brush's path is 10 high.
const BRUSH: f64 = 3.2;
const GAP: f64 = 0.9;
const SPACE: f64 = 4.0;

/// The text as a shape, to paint in any way.
pub fn text(words: &str, height: f64) -> Shape {
    let placed = |(letter, x): (Shape, f64)| letter.at(x, 0.0);
    letters(words, height).into_iter().map(placed).collect()
}

/// Level text with an outline and a drop shadow, both in the ink of `background`.
pub fn label(words: &str, height: f64, color: Color, background: Color) -> Art {
    let shape = text(words, height);
    let edge = (shape.at(0.0, 0.07 * height) + shape.clone()).outline(background, 0.09 * height);
    edge + shape.gradient(&[color.light(0.6), color, color.dark(0.08)])
}

/// Glossy, bouncing letters on an arch, shading from `top` to `bottom`.
pub fn logo(words: &str, height: f64, top: Color, bottom: Color) -> Art {
    let bounce = |(i, (letter, x)): (usize, (Shape, f64))| {
        let sway = wave(0.1 + 0.42 * i as f64);
        let along = x / height;
        let drop = height * (0.022 * along * along + 0.025 * sway);
        letter.turned(2.4 * along + 2.5 * sway).at(x, drop)
    };
    let faces = letters(words, height).into_iter().enumerate().map(bounce);
    let faces: Vec<Shape> = faces.collect();
    let all: Shape = faces.iter().cloned().collect();
    let deeper = |step| all.at(0.0, 0.025 * height * f64::from(step));
    let block: Shape = (0..4).map(deeper).collect();
    let gloss = |face: &Shape| {
        let inner = face.at(0.012 * height, 0.04 * height);
        let inner = inner.gradient(&[top, top.mix(bottom, 0.3), bottom]);
        face.outline(bottom, 0.018 * height) + face.fill(top.light(0.8)) + inner.clipped(face)
    };
    let shadow = block.at(0.0, 0.05 * height);
    shadow.stroke(palette::INK, 0.24 * height).faded(0.25)
        + block.stroke(palette::CREAM, 0.24 * height)
        + block.outline(bottom, 0.075 * height)
        + block.fill(bottom.dark(0.55))
        + faces.iter().map(gloss).collect()
}

/// Each letter round its own centre, with the x at which that centre belongs.
fn letters(words: &str, height: f64) -> Vec<(Shape, f64)> {
    let scale = height / (10.0 + BRUSH);
    let characters: Vec<char> = words.to_uppercase().chars().collect();
    let mut letters = Vec::new();
    let mut pen = 0.0;
    for (i, &character) in characters.iter().enumerate() {
        if character == ' ' {
            pen += SPACE;
            continue;
        }
        let data = glyph(character).unwrap_or_else(|| panic!("no glyph for {character:?}"));
        let shape = Shape::path(data).thick(BRUSH);
        let bounds = shape.bounds();
        let centered = shape.at(-bounds.center().x, -5.0).scaled(scale);
        letters.push((centered, pen + bounds.width() / 2.0));
        pen += bounds.width() + GAP - kerning(&characters[i..]);
    }
    let middle = (pen - GAP) / 2.0;
    let centered = |(letter, x)| (letter, (x - middle) * scale);
    letters.into_iter().map(centered).collect()
}

/// How much closer the first two characters sit, where one overhangs the other.
fn kerning(characters: &[char]) -> f64 {
    match characters {
        ['A', 'T' | 'V' | 'W' | 'Y', ..] | ['F' | 'P' | 'T' | 'V' | 'W' | 'Y', 'A', ..] => 1.9,
        _ => 0.0,
    }
}
