//! Smoke, sparks and light, each round the origin.

use crate::palette::INK;
use crate::{Art, Color, Scatter, Shape, ease_out, lerp, polar};

/// A four-pointed twinkle.
pub fn sparkle(radius: f64) -> Shape {
    Shape::path("M0 -1 Q.16 -.16 1 0 Q.16 .16 0 1 Q-.16 .16 -1 0 Q-.16 -.16 0 -1Z").scaled(radius)
}

/// Wedges of light, like the spokes of a wheel.
pub fn rays(count: u32, length: f64) -> Shape {
    let step = 360.0 / f64::from(count);
    let wedge = Shape::polygon(&[(0.0, 0.0), (length, 0.0), polar(length, step / 2.0)]);
    ring(count, |degrees| wedge.turned(degrees))
}

/// `count` shapes or pieces of art evenly round a circle; `draw` gets each one's angle.
pub fn ring<T: FromIterator<T>>(count: u32, draw: impl FnMut(f64) -> T) -> T {
    let angle = |i| 360.0 * f64::from(i) / f64::from(count);
    (0..count).map(angle).map(draw).collect()
}

/// The soft shadow under something.
pub fn shadow(radius_x: f64, radius_y: f64) -> Art {
    let pool = Shape::ellipse(0.0, 0.0, radius_x, radius_y);
    pool.fill(INK).faded(0.14) + pool.scaled(0.8).fill(INK).faded(0.17)
}

/// Smoke with a soft outline. Its shadow is shallow, so that the smallest wisp stays bright.
pub fn smoke(shape: &Shape, color: Color) -> Art {
    let lit = shape.at(-1.0, -3.0).fill(color.light(0.3));
    shape.stroke(color.dark(0.5).mix(color.ink(), 0.3), 3.0)
        + shape.fill(color.dark(0.16))
        + lit.clipped(shape)
}

/// A ball of cloud that swells, breaks up and shrinks as `progress` goes from
/// 0 to 1. It stays within `radius`.
pub fn burst(progress: f64, radius: f64, seed: u64) -> Shape {
    let mut scatter = Scatter::new(seed);
    let spread = radius * lerp(0.25, 0.82, ease_out(progress));
    let swell = (0.65 + 1.6 * progress).min(1.55 - 1.35 * progress);
    let lobes = ring(8, |degrees| {
        let distance = spread * scatter.between(0.8, 1.0);
        let (x, y) = polar(distance, degrees + scatter.between(-12.0, 12.0));
        let size = 0.27 * radius * swell * scatter.between(0.75, 1.1);
        scatter.billow(size, size, 6).at(x, y)
    });
    if progress < 0.45 {
        lobes + Shape::circle(0.0, 0.0, 0.85 * spread)
    } else {
        lobes
    }
}
