//! The backdrop. It never changes, so it is painted once and kept.

use rand::RngExt;
use shared::{Canvas, Color, Image, Rng, Vec2, vec2};

use crate::field::SCREEN;

const SPACE: Color = Color::hex(0x0d0b1e);
const PURPLE_GAS: Color = Color::hex(0x8424c4);
const BLUE_GAS: Color = Color::hex(0x1470c0);
const STARS: u32 = 260;
const PLANET_CENTER: Vec2 = vec2(850.0, 620.0);
const PLANET_RADIUS: f32 = 240.0;
const PLANET_DAY: Color = Color::hex(0x5fc4e8);
const PLANET_NIGHT: Color = Color::hex(0x101238);

pub fn paint(rng: &mut Rng) -> Image {
    let mut canvas = Canvas::new(SCREEN.x as u32, SCREEN.y as u32);
    canvas.clear(SPACE);
    paint_gas(&mut canvas, vec2(140.0, 110.0), PURPLE_GAS);
    paint_gas(&mut canvas, vec2(760.0, 500.0), BLUE_GAS);
    paint_stars(&mut canvas, rng);
    paint_planet(&mut canvas);
    Image::new(canvas.width(), canvas.height(), canvas.pixels())
}

fn paint_gas(canvas: &mut Canvas, center: Vec2, color: Color) {
    for radius in (10..500).step_by(10) {
        canvas.fill_circle(center, radius as f32, color.with_alpha(4));
    }
}

fn paint_stars(canvas: &mut Canvas, rng: &mut Rng) {
    for _ in 0..STARS {
        let center = vec2(rng.random(), rng.random()) * SCREEN;
        let alpha = rng.random_range(50..200);
        let radius = rng.random_range(0.5..1.6);
        canvas.fill_circle(center, radius, Color::CREAM.with_alpha(alpha));
    }
}

fn paint_planet(canvas: &mut Canvas) {
    canvas.fill_circle(PLANET_CENTER, PLANET_RADIUS, PLANET_DAY);
    // A little wider than the planet, so that no bright edge is left.
    let shadow_radius = PLANET_RADIUS + 2.0;
    for step in 1..40 {
        let center = PLANET_CENTER + vec2(2.5, 2.5) * step as f32;
        canvas.fill_circle(center, shadow_radius, PLANET_NIGHT.with_alpha(26));
    }
}
