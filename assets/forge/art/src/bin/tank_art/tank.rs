//! Tanks from above. The shapes turn before they are painted, so the light stays put.

use forge_art::palette::{CREAM, DUSK, GOLD, INK, STONE, WHITE};
use forge_art::{Art, Color, OUTLINE, Shape};

/// A slab whose near side shows, `depth` deep.
pub fn slab(top: &Shape, color: Color, depth: f64) -> Art {
    let side = top.at(0.0, depth) + top.at(0.0, depth / 2.0);
    (side.clone() + top.clone()).outline(color, OUTLINE)
        + side.fill(color.dark(0.55))
        + top.shaded(color)
}

/// Fits 72×72. At 0 degrees it faces right.
pub fn hull(color: Color, degrees: f64) -> Art {
    let turned = |shape: Shape| shape.turned(degrees);
    let pair = |shape: Shape| turned(shape.stretched(1.0, -1.0) + shape);
    let rubber = STONE.mix(DUSK, 0.62).mix(INK, 0.25);
    let tracks = pair(Shape::rounded(-27.0, 11.0, 54.0, 13.0, 6.0));
    let rib = |i| Shape::rect(-22.0 + 7.0 * f64::from(i), 11.0, 2.4, 13.0);
    let ribs = pair((0..7).map(rib).collect());
    let body = turned(Shape::path(
        "M-20 -16 H15 Q22 -16 26 -9 V9 Q22 16 15 16 H-20 Q-25 16 -25 11 V-11 Q-25 -16 -20 -16Z",
    ));
    let grille = turned(Shape::path("M-21.5 -8 V8 M-18 -9 V9"));
    let stripe = turned(Shape::path("M16 -11 L20 0 L16 11"));
    let lamps = pair(Shape::circle(23.0, 10.0, 2.6));
    tracks.at(1.5, 4.0).stroke(INK, 5.0).faded(0.22)
        + slab(&tracks, rubber, 2.0)
        + ribs.fill(rubber.light(0.35)).clipped(&tracks)
        + slab(&body.at(0.0, -2.0), color.dark(0.1), 3.0)
        + (grille.stroke(color.ink(), 1.6)
            + stripe.stroke(CREAM, 2.6)
            + lamps.outline(GOLD, 1.0)
            + lamps.fill(GOLD.light(0.4)))
        .at(0.0, -2.0)
}

/// Fits 96×96, and turns about the origin. `guns` says how far to the side each barrel is.
pub fn turret(color: Color, guns: &[f64], degrees: f64) -> Art {
    let each = |part: Shape| {
        let parts: Shape = guns.iter().map(|&side| part.at(0.0, side)).collect();
        parts.turned(degrees).at(0.0, -3.0)
    };
    let barrels = each(Shape::rounded(8.0, -3.2, 28.0, 6.4, 1.5));
    let muzzles = each(Shape::rounded(32.0, -4.8, 8.5, 9.6, 2.5));
    let shine = each(Shape::path("M16 0 H31")).at(-0.4, -1.0);
    let dome = Shape::path("M-15 -7 Q-14 -13 -4 -13 C19 -14 19 14 -4 13 Q-14 13 -15 7Z");
    let dome = dome.turned(degrees).at(0.0, -4.0);
    let badge = Shape::star(5, 7.5, 3.4).turned(90.0).at(-1.5, 0.0);
    let badge = badge.turned(degrees).at(0.0, -4.5);
    let all = barrels.clone() + muzzles.clone() + dome.clone();
    all.at(2.0, 7.0).fill(INK).faded(0.25)
        + barrels.inked(STONE)
        + shine.stroke(WHITE, 1.6).faded(0.7)
        + muzzles.inked(color.light(0.2))
        + slab(&dome, color.light(0.2), 3.0)
        + badge.at(0.0, 1.2).fill(color.dark(0.45))
        + badge.fill(CREAM)
}
