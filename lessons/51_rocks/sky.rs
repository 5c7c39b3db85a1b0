//! The backdrop. It never changes, so it is painted once and kept.

use rand::RngExt;
use shared::{Canvas, Color, Image, Rng, vec2};

use crate::field::SCREEN;

const SPACE: Color = Color::hex(0x0d0b1e);

pub fn paint(rng: &mut Rng) -> Image {
    let mut canvas = Canvas::new(SCREEN.x as u32, SCREEN.y as u32);
    canvas.clear(SPACE);
    for _ in 0..260 {
        let star = vec2(rng.random(), rng.random()) * SCREEN;
        let color = Color::CREAM.with_alpha(rng.random_range(30..170));
        canvas.fill_circle(star, rng.random_range(0.5..1.5), color);
    }
    Image::new(canvas.width(), canvas.height(), canvas.pixels())
}
