//! The creature on which the sprite engine is tried out.

use forge_art::palette::{DUSK, ICE, INK, PEACH, PINK, RED};
use forge_art::{Art, Shape, face, wave};

/// Flying at the viewer, so that she suits any direction. Fits 80×80.
pub fn ladybird(phase: f64) -> Art {
    let beat = wave(phase + 0.1);
    let wing = Shape::leaf(27.0, 17.0).turned(-32.0 + 30.0 * beat);
    let feeler = Shape::path("M5 -6 Q7 -20 13 -24").thick(2.6) + Shape::circle(14.0, -25.0, 3.4);
    let half =
        wing.at(10.0, -12.0).solid(ICE) + Shape::ellipse(11.0, 28.0 - beat, 4.5, 5.0).inked(DUSK);
    let back = Shape::ellipse(0.0, 1.0, 27.0, 25.0);
    let spots = Shape::circle(20.0, -4.0, 4.5) + Shape::circle(9.0, -15.0, 4.5);
    let spots = spots.stretched(-1.0, 1.0) + spots + Shape::rect(-1.0, -26.0, 2.0, 24.0);
    let side = feeler.at(0.0, -7.0).fill(DUSK.ink());
    let cheek = Shape::ellipse(11.0, 17.0, 3.0, 2.0).fill(PINK);
    let art = half.mirrored()
        + half
        + side.mirrored()
        + side
        + back.solid(RED)
        + spots.fill(RED.ink()).clipped(&back)
        + Shape::ellipse(0.0, 11.0, 19.0, 16.0).solid(DUSK)
        + Shape::ellipse(0.0, 13.0, 15.5, 12.0).fill(PEACH)
        + cheek.mirrored()
        + cheek
        + face::eye(3.6).at(-6.5, 11.0)
        + face::eye(3.6).at(6.5, 11.0)
        + Shape::path("M-3 18 Q0 21.5 3 18").stroke(INK, 1.6);
    art.at(0.0, 1.0 + 1.5 * beat)
}
