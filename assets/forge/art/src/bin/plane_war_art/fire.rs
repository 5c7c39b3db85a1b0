//! Bullets, bombs and explosions.

use forge_art::effects::{burst, ring, smoke};
use forge_art::palette::{CREAM, DUSK, GOLD, ORANGE, RED, STONE, SUNLIGHT, WHITE};
use forge_art::{Art, Shape, ease_out, lerp, polar};

/// 6×9, pointing up.
pub fn bullet() -> Art {
    let slug = Shape::path("M3 0 Q6 1.5 6 5 V9 H0 V5 Q0 1.5 3 0Z");
    slug.fill(ORANGE.dark(0.45)) + slug.scaled(0.7).at(0.9, 1.2).gradient(&[WHITE, GOLD])
}

/// 32×32.
pub fn bomb() -> Art {
    let spark = Shape::star(6, 5.5, 2.6).at(25.5, 6.5);
    Shape::path("M19 11 Q20 6 25 6.5").stroke(CREAM, 2.0)
        + Shape::rounded(-3.0, -12.5, 6.0, 5.0, 1.0)
            .turned(32.0)
            .at(14.0, 19.0)
            .inked(STONE)
        + Shape::circle(14.0, 19.5, 10.0).solid(DUSK.light(0.1))
        + Shape::path("M8 18 Q8.5 14 12 13").stroke(WHITE, 2.0)
        + spark.stroke(RED, 1.6)
        + spark.fill(GOLD)
}

/// A flash, a fireball, then smoke, within `radius` of the origin.
pub fn explosion(progress: f64, radius: f64, seed: u64) -> Art {
    let cloud = burst(progress, 0.94 * radius, seed);
    let color = ORANGE.mix(STONE.light(0.55), (2.0 * progress - 0.6).clamp(0.0, 1.0));
    let mut art = smoke(&cloud, color);
    if progress == 0.0 {
        let spikes = Shape::star(9, 0.92 * radius, 0.5 * radius);
        art = spikes.stroke(RED, 4.0) + spikes.fill(GOLD) + art;
    }
    if progress < 0.6 {
        art += cloud.scaled(0.68).fill(GOLD) + cloud.scaled(0.36).fill(SUNLIGHT);
    }
    art + ring(6, |degrees| {
        let (x, y) = polar(radius * lerp(0.5, 0.9, ease_out(progress)), degrees + 20.0);
        let ember = Shape::star(4, 2.0 + 0.06 * radius, 1.0 + 0.025 * radius);
        let ember = ember.scaled(lerp(1.1, 0.55, progress));
        let ember = ember.turned(degrees + 90.0 * progress).at(x, y);
        ember.stroke(ORANGE.dark(0.5), 2.0) + ember.fill(GOLD)
    })
}
