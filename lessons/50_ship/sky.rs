//! The backdrop. It never changes, so it is painted once and kept.

use rand::RngExt;
use shared::{Canvas, Color, Image, Rng, Vec2, vec2};

use crate::field::SCREEN;

/// The centre and the colour of each cloud of gas.
const NEBULAE: [(Vec2, Color); 2] = [
    (vec2(140.0, 110.0), Color::hex(0x8424c4)),
    (vec2(760.0, 500.0), Color::hex(0x1470c0)),
];
const PLANET: Vec2 = vec2(850.0, 620.0);

pub fn paint(rng: &mut Rng) -> Image {
    let mut canvas = Canvas::new(SCREEN.x as u32, SCREEN.y as u32);
    canvas.clear(Color::hex(0x0d0b1e));
    for (center, gas) in NEBULAE {
        for ring in 1..50 {
            canvas.fill_circle(center, 10.0 * ring as f32, gas.with_alpha(4));
        }
    }
    for _ in 0..260 {
        let star = vec2(rng.random(), rng.random()) * SCREEN;
        let color = Color::CREAM.with_alpha(rng.random_range(50..200));
        canvas.fill_circle(star, rng.random_range(0.5..1.6), color);
    }
    canvas.fill_circle(PLANET, 240.0, Color::hex(0x5fc4e8));
    for step in 1..40 {
        let shadow = PLANET + 2.5 * step as f32;
        canvas.fill_circle(shadow, 242.0, Color::hex(0x101238).with_alpha(26));
    }
    Image::new(canvas.width(), canvas.height(), canvas.pixels())
}
