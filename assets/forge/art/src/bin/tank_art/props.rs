//! What stands, rolls or lies on the field, each round the origin.

use forge_art::effects::{ring, shadow, sparkle};
use forge_art::palette::{
    BARK, CREAM, DUSK, GOLD, INK, LEAF, LIME, ORANGE, RED, STONE, WHITE, WOOD,
};
use forge_art::{Art, Shape, wave};

use crate::tank::slab;

/// A 64×64 block of masonry.
pub fn wall() -> Art {
    let stone = |(x, y, width, tone): (f64, f64, f64, f64)| {
        let face = Shape::rounded(x, y, width, 23.0, 5.0);
        face.stroke(STONE.dark(0.5), 2.5) + face.shaded(STONE.mix(CREAM, tone))
    };
    let stones = [
        (-29.0, -29.0, 34.0, 0.4),
        (7.0, -29.0, 22.0, 0.2),
        (-29.0, -4.0, 21.0, 0.15),
        (-6.0, -4.0, 35.0, 0.32),
    ];
    let top = Shape::rounded(-30.0, -30.0, 60.0, 50.0, 6.0);
    let moss = Shape::circle(-26.0, -27.0, 7.0)
        + Shape::circle(-17.0, -29.0, 5.0)
        + Shape::circle(-29.0, -19.0, 4.0);
    let joints = Shape::path("M-8 22 V29 M14 22 V29");
    slab(&top, STONE.mix(DUSK, 0.15), 10.0)
        + stones.map(stone).into_iter().collect::<Art>().clipped(&top)
        + moss.fill(LEAF.light(0.25)).clipped(&top)
        + Shape::path("M18 -3 L15 3 L19 8").stroke(STONE.dark(0.4), 1.4)
        + joints.stroke(STONE.ink(), 1.5).faded(0.6)
}

/// 64×64, with straight edges that survive a colour key.
pub fn wooden_crate() -> Art {
    let lid = Shape::rounded(-27.0, -28.0, 54.0, 48.0, 3.0);
    let inside = Shape::rect(-19.0, -20.0, 38.0, 32.0);
    let gaps = Shape::path("M-10 -20 V12 M0 -20 V12 M10 -20 V12");
    let brace = Shape::path("M-22 15 L22 -23").thick(8.0);
    let nails = [(-23.0, -24.0), (23.0, -24.0), (-23.0, 16.0), (23.0, 16.0)];
    let nails = nails.map(|(x, y)| Shape::circle(x, y, 1.7).fill(BARK.ink()));
    let color = WOOD.mix(ORANGE, 0.3).light(0.12);
    slab(&lid, color, 8.0)
        + lid.at(0.0, 2.0).fill(color).clipped(&lid)
        + inside.fill(WOOD.dark(0.2))
        + gaps.stroke(BARK.dark(0.4), 1.5)
        + (brace.outline(WOOD, 1.5) + brace.fill(color.light(0.2))).clipped(&inside)
        + inside.stroke(WOOD.ink(), 1.6)
        + nails.into_iter().collect()
}

/// A spiked ball that spins and winks, within 48×48.
pub fn mine(phase: f64) -> Art {
    let spike = Shape::polygon(&[(11.0, -5.0), (20.0, 0.0), (11.0, 5.0)]);
    let spikes = ring(8, |degrees| spike.turned(degrees + 90.0 * phase));
    let lamp = RED.mix(GOLD, 0.4 + 0.4 * wave(phase));
    shadow(20.0, 16.0).at(1.0, 7.0)
        + spikes.inked(STONE.light(0.4))
        + Shape::circle(0.0, 0.0, 13.0).solid(DUSK.mix(STONE, 0.12))
        + Shape::circle(0.0, -1.0, 12.0)
            .glow(RED)
            .faded(0.6 + 0.4 * wave(phase))
        + Shape::circle(0.0, -1.0, 4.5).fill(lamp)
        + Shape::circle(-1.3, -2.5, 1.5).fill(WHITE)
}

/// A bobbing box with a heart on it, within 48×48.
pub fn kit(phase: f64) -> Art {
    let case = slab(&Shape::rounded(-15.0, -15.0, 30.0, 25.0, 6.0), CREAM, 4.0)
        + heart_shape().scaled(0.6).at(0.0, -3.0).fill(RED)
        + sparkle(4.0 + 3.0 * wave(phase)).at(14.0, -13.0).fill(WHITE);
    Shape::circle(0.0, 0.0, 24.0).glow(LIME) + case.at(0.0, 2.0 * wave(phase))
}

/// One point of health, kept or lost, within 40×40.
pub fn heart(full: bool) -> Art {
    let shape = heart_shape();
    let paint = if full {
        shape.solid(RED) + Shape::ellipse(-7.5, -6.0, 3.0, 2.2).fill(WHITE)
    } else {
        shape.inked(DUSK.mix(INK, 0.3))
    };
    shape.stroke(CREAM, 8.0) + paint
}

fn heart_shape() -> Shape {
    Shape::path("M0 14 C-24 -2 -11 -20 0 -7 C11 -20 24 -2 0 14Z")
}
