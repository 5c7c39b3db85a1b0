//! Markers, shouts and the winner's banner.

use forge_art::effects::sparkle;
use forge_art::palette::{CREAM, GOLD, LEAF, LIME, ORANGE, RED, WHITE};
use forge_art::scenery::blossom;
use forge_art::{Art, Color, Shape, lettering};

/// A tag that points down at a fighter, in 64×64.
pub fn marker(player: &str, color: Color) -> Art {
    let tag = Shape::rounded(6.0, 6.0, 52.0, 38.0, 14.0) + Shape::path("M21 42 L32 57 L43 42Z");
    tag.stroke(CREAM, 10.0)
        + tag.outline(color, 2.5)
        + tag.gradient(&[color.light(0.25), color, color.dark(0.3)])
        + lettering::label(player, 23.0, WHITE, color).at(31.5, 24.5)
}

/// What the sunflower shouts as she casts, in 160×72.
pub fn sunfall() -> Art {
    let bubble = Shape::star(16, 1.0, 0.82)
        .stretched(76.0, 29.0)
        .at(80.0, 32.0)
        + Shape::path("M70 50 L80 68 L92 50Z");
    bubble.outline(ORANGE, 2.5)
        + bubble.gradient(&[GOLD, ORANGE])
        + lettering::label("Sunfall!", 20.0, WHITE, RED)
            .turned(-3.0)
            .at(80.0, 31.0)
}

/// A blank ribbon, 800×180, with x = 0 down its middle.
pub fn banner() -> Art {
    let tail = Shape::path("M290 58 H392 L364 110 L392 164 H270Z");
    let fold = Shape::path("M270 164 L322 138 H270Z");
    let end = tail.outline(RED, 4.0) + tail.fill(RED.dark(0.3)) + fold.inked(RED.dark(0.75));
    let cloth = Shape::path("M-322 30 Q0 14 322 30 V140 Q0 128 -322 140Z");
    let trim = Shape::path("M-320 41 Q0 25 320 41 M-320 129 Q0 117 320 129");
    let leaf = |degrees, color| Shape::leaf(44.0, 20.0).turned(degrees).solid(color);
    let posy =
        leaf(188.0, LEAF) + leaf(80.0, LEAF) + leaf(-15.0, LIME) + blossom(WHITE).scaled(2.2);
    let trimmings = posy.at(318.0, 32.0) + sparkle(11.0).at(292.0, 92.0).fill(GOLD);
    end.mirrored()
        + end
        + cloth.outline(RED, 4.0)
        + cloth.gradient(&[RED, RED.dark(0.35)])
        + trim.stroke(GOLD, 4.0)
        + trimmings.mirrored()
        + trimmings
}
