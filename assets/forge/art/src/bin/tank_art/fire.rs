//! Shells, and what they leave behind. Each is drawn round the origin.

use forge_art::effects::{self, burst, ring};
use forge_art::palette::{BARK, CREAM, GOLD, INK, ORANGE, RED, STONE, WHITE};
use forge_art::{Art, Color, Scatter, Shape, ease_out, lerp};

/// Round, so that one 24×24 frame serves every direction.
pub fn shell(color: Color) -> Art {
    Shape::circle(0.0, 0.0, 12.0).glow(color)
        + Shape::circle(0.0, 0.0, 6.5).solid(color)
        + Shape::circle(-1.0, -1.5, 3.0).fill(WHITE)
}

/// A muzzle flash or a ricochet, within 56×56.
pub fn spark(progress: f64) -> Art {
    let star = Shape::star(7, 22.0, 10.0).turned(40.0 * progress);
    let star = star.scaled(lerp(1.0, 0.1, progress * progress));
    let ember = Shape::leaf(lerp(9.0, 4.0, progress), 4.0).at(lerp(12.0, 22.0, progress), 0.0);
    ring(6, |degrees| ember.turned(degrees + 15.0)).fill(ORANGE)
        + star.stroke(ORANGE.dark(0.3), 3.0)
        + star.fill(GOLD)
        + star.scaled(0.55).fill(WHITE)
}

/// Dust and splinters, within 96×96.
pub fn smoke(progress: f64) -> Art {
    effects::smoke(&burst(progress, 42.0, 3), CREAM) + debris(progress, 42.0, BARK.light(0.3))
}

/// A fireball that cools into smoke, within 160×160.
pub fn explosion(progress: f64) -> Art {
    let soot = STONE.mix(INK, 0.35);
    let color = ORANGE
        .mix(RED, (2.0 * progress).min(1.0))
        .mix(soot, (2.6 * progress - 0.9).clamp(0.0, 1.0));
    let wave = Shape::circle(0.0, 0.0, lerp(34.0, 76.0, ease_out(progress)));
    let mut art = wave
        .stroke(CREAM, 6.0)
        .faded((1.0 - 1.6 * progress).max(0.0))
        + effects::smoke(&burst(progress, 70.0, 5), color);
    if progress < 0.6 {
        let flame = burst(1.6 * progress, 46.0, 8);
        art += flame.fill(GOLD) + flame.scaled(0.55).fill(CREAM);
    }
    art + debris(progress, 72.0, GOLD)
}

fn debris(progress: f64, reach: f64, color: Color) -> Art {
    let mut scatter = Scatter::new(2);
    let pieces = ring(7, |degrees| {
        let distance = reach * lerp(0.3, 1.0, ease_out(progress)) * scatter.between(0.7, 1.0);
        let piece = Shape::rect(-4.0, -1.8, 8.0, 3.6).scaled(1.2 - progress);
        piece
            .turned(degrees + 300.0 * progress)
            .at(distance, 0.0)
            .turned(degrees + scatter.between(-15.0, 15.0))
    });
    pieces.outline(color, 1.0) + pieces.fill(color)
}

/// Scorched ground, within 96×96.
pub fn crater() -> Art {
    let mut scatter = Scatter::new(4);
    let pit = scatter.billow(24.0, 21.0, 9);
    Shape::star(11, 45.0, 27.0).fill(BARK).faded(0.25)
        + pit.at(0.0, 3.0).fill(CREAM).faded(0.35)
        + pit.fill(BARK.dark(0.3)).faded(0.55)
        + scatter.blob(15.0, 12.0).fill(INK).faded(0.3)
}
