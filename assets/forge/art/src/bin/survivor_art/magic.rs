//! The hero's orbs, the puff in which a boar vanishes, and ice.

use forge_art::effects::{burst, ring, smoke, sparkle};
use forge_art::palette::{CREAM, GOLD, ICE, ORANGE, SKY, SUNLIGHT, WHITE};
use forge_art::{Art, Scatter, Shape, ease_out, lerp, polar};

/// A ball of radius 10 round the origin, glowing out to 20.
pub fn orb() -> Art {
    let ball = |radius| Shape::circle(0.0, 0.0, radius);
    ball(20.0).glow(SUNLIGHT)
        + ball(10.0).fill(ORANGE.dark(0.5))
        + ball(8.4).gradient(&[GOLD, ORANGE])
        + ball(6.0).at(-0.6, -1.2).gradient(&[WHITE, GOLD])
        + sparkle(6.0).at(5.5, -6.0).fill(WHITE)
}

/// Smoke and stars, within 48 px of the origin.
pub fn puff(progress: f64) -> Art {
    let stars = ring(5, |degrees| {
        let (x, y) = polar(lerp(20.0, 40.0, ease_out(progress)), degrees - 70.0);
        let star = Shape::star(5, 7.5, 4.0).scaled(lerp(1.1, 0.5, progress));
        let star = star.turned(degrees + 120.0 * progress).at(x, y);
        star.stroke(ORANGE.dark(0.5), 2.6) + star.fill(GOLD)
    });
    let flash = if progress == 0.0 {
        let spikes = Shape::star(9, 44.0, 24.0);
        spikes.stroke(ORANGE, 3.0) + spikes.fill(GOLD.light(0.5))
    } else {
        Art::default()
    };
    flash + smoke(&burst(progress, 46.0, 3), CREAM.mix(WHITE, 0.6)) + stars
}

/// 96×96 of facets, a third of them nearly white.
pub fn ice() -> Art {
    const CELLS: usize = 6;
    let mut scatter = Scatter::new(5);
    let corner = |i: usize| {
        let mut place = |cell: usize| cell as f64 * 20.0 - 12.0 + scatter.between(-7.0, 7.0);
        (place(i % (CELLS + 1)), place(i / (CELLS + 1)))
    };
    let corners: Vec<_> = (0..(CELLS + 1).pow(2)).map(corner).collect();
    let tones = [
        WHITE,
        WHITE,
        WHITE,
        SKY.mix(ICE, 0.1),
        SKY,
        SKY.mix(ICE, 0.25),
        SKY.mix(ICE, 0.45),
        SKY.mix(ICE, 0.6),
    ];
    let mut art = Shape::rect(0.0, 0.0, 96.0, 96.0).fill(SKY);
    for cell in 0..CELLS * CELLS {
        let first = cell + cell / CELLS;
        for apex in [first, first + CELLS + 2] {
            let facet = Shape::polygon(&[apex, first + 1, first + CELLS + 1].map(|i| corners[i]));
            let tone = scatter.pick(&tones);
            art += facet.gradient(&[tone.mix(WHITE, 0.2), tone]) + facet.stroke(ICE, 0.8);
        }
    }
    art
}
