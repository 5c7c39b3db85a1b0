//! A faster picture is worth nothing unless it is the same picture.

use shared::{Canvas, Color};

use crate::SCREEN;
use crate::art::Art;
use crate::herd::Herd;
use crate::technique::Technique;

/// Draws the herd by `technique` and by the plain integer blend, and returns
/// the most by which any channel of any pixel differs.
pub fn difference(art: &Art, herd: &Herd, technique: Technique) -> u32 {
    let [mut ours, mut plain] = [technique, Technique::Integer].map(|technique| {
        let mut canvas = Canvas::new(SCREEN.x as u32, SCREEN.y as u32);
        art.draw(&mut canvas, herd, technique);
        canvas
    });
    let pairs = ours.pixels().iter().zip(plain.pixels());
    pairs.map(|(a, b)| gap(*a, *b)).max().unwrap_or(0).into()
}

fn gap(a: Color, b: Color) -> u8 {
    let (red, green, blue) = (a.r.abs_diff(b.r), a.g.abs_diff(b.g), a.b.abs_diff(b.b));
    red.max(green).max(blue)
}
