//! The peashooter's bullet, round the origin. It has no front, so it can fly either way.

use forge_art::effects::ring;
use forge_art::palette::{LIME, SUNLIGHT, WHITE};
use forge_art::{Art, Scatter, Shape, lerp};

pub fn pea() -> Art {
    let ball = Shape::circle(0.0, 0.0, 13.0);
    Shape::circle(0.0, 0.0, 26.0).glow(SUNLIGHT).faded(0.7)
        + ball.outline(LIME, 2.6)
        + ball.shaded(LIME)
        + Shape::ellipse(0.0, -7.0, 4.4, 2.6)
            .turned(-35.0)
            .fill(WHITE)
}

/// A splash that flies apart into drops.
pub fn splat(progress: f64) -> Art {
    let mut scatter = Scatter::new(2);
    let mut drops: Shape = ring(7, |degrees| {
        let drop = Shape::leaf(13.0, 9.0)
            .turned(180.0)
            .scaled(lerp(1.15, 0.65, progress) * scatter.between(0.8, 1.1));
        drop.at(lerp(24.0, 29.0, progress) * scatter.between(0.85, 1.0), 0.0)
            .turned(degrees)
    });
    if progress == 0.0 {
        drops = drops + scatter.billow(11.0, 11.0, 7);
    }
    drops.outline(LIME, 1.6) + drops.gradient(&[LIME.light(0.4), LIME])
}
