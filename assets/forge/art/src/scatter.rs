//! Seeded randomness, so that a meadow looks natural and is the same every time.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{Shape, polar};

/// A source of random numbers, points and outlines.
pub struct Scatter(Xoshiro256PlusPlus);

impl Scatter {
    /// The same seed gives the same results.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from `low` to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0.random_range(low..=high)
    }

    /// One of the choices.
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())].clone()
    }

    /// Points about `spacing` apart, from (0, 0) to (width, height). They come
    /// top first, so that nearer things are drawn over farther ones.
    pub fn points(&mut self, width: f64, height: f64, spacing: f64) -> Vec<(f64, f64)> {
        let mut points = Vec::new();
        for row in 0..(height / spacing).ceil() as u32 {
            for column in 0..(width / spacing).ceil() as u32 {
                let x = (f64::from(column) + self.between(0.05, 0.95)) * spacing;
                let y = (f64::from(row) + self.between(0.05, 0.95)) * spacing;
                points.push((x, y));
            }
        }
        points.retain(|&(x, y)| x <= width && y <= height);
        points.sort_by(|a, b| a.1.total_cmp(&b.1));
        points
    }

    /// An uneven ellipse round the origin: a pebble, a puddle, a patch of moss.
    pub fn blob(&mut self, radius_x: f64, radius_y: f64) -> Shape {
        let corner = |i| polar(self.between(0.8, 1.25), f64::from(i) * 40.0);
        Shape::blob(&(0..9).map(corner).collect::<Vec<_>>()).stretched(radius_x, radius_y)
    }

    /// An ellipse round the origin with a scalloped edge: foliage, smoke.
    pub fn billow(&mut self, radius_x: f64, radius_y: f64, lobes: u32) -> Shape {
        let step = 360.0 / f64::from(lobes);
        let size = (radius_x + radius_y) * 1.6 / f64::from(lobes);
        let lobe = |i| {
            let (x, y) = polar(0.8, (f64::from(i) + self.between(-0.2, 0.2)) * step);
            Shape::circle(x * radius_x, y * radius_y, size * self.between(0.8, 1.2))
        };
        (0..lobes).map(lobe).collect::<Shape>()
            + Shape::ellipse(0.0, 0.0, 0.85 * radius_x, 0.85 * radius_y)
    }
}
