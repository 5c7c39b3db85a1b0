//! The backdrop. It never changes, so it is painted once and kept.

use rand::RngExt;
use shared::{Canvas, Color, Image, Rng, Vec2, vec2};

use crate::field::SCREEN;

const SPACE: Color = Color::hex(0x0d0b1e);
/// The centre and the colour of each cloud of gas.
const NEBULAE: [(Vec2, Color); 2] = [
    (vec2(150.0, 520.0), Color::hex(0x35175c)),
    (vec2(820.0, 100.0), Color::hex(0x0f3554)),
];

pub fn paint(rng: &mut Rng) -> Image {
    let mut canvas = Canvas::new(SCREEN.x as u32, SCREEN.y as u32);
    for (y, row) in canvas.pixels().chunks_mut(SCREEN.x as usize).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            *pixel = NEBULAE.iter().fold(SPACE, |color, &(center, gas)| {
                let distance = center.distance_squared(vec2(x as f32, y as f32));
                color.mix(gas, 1.0 / (1.0 + distance / 45_000.0))
            });
        }
    }
    for _ in 0..260 {
        let star = vec2(rng.random(), rng.random()) * SCREEN;
        let color = Color::CREAM.with_alpha(rng.random_range(30..170));
        canvas.fill_circle(star, rng.random_range(0.5..1.5), color);
    }
    Image::new(canvas.width(), canvas.height(), canvas.pixels())
}
