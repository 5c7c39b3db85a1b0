//! The four aircraft, seen from above. Each is drawn down the line x = 0.
//!
//! Only the propellers move, and they are less than half opaque, so one
//! collision mask serves for every frame of a plane.

use forge_art::palette::{
    CREAM, DUSK, GOLD, ICE, INK, ORANGE, PINK, RED, SKY, STONE, VIOLET, WHITE,
};
use forge_art::{Art, Color, Shape, wave};

/// A shape and its mirror image.
fn pair(shape: Shape) -> Shape {
    shape.stretched(-1.0, 1.0) + shape
}

/// A piece of art and its mirror image.
fn both(art: Art) -> Art {
    art.mirrored() + art
}

/// Like `solid`, with a finer line for small parts.
fn part(shape: &Shape, color: Color) -> Art {
    shape.outline(color, 1.5) + shape.shaded(color)
}

fn propeller(radius: f64, phase: f64) -> Art {
    let blade = radius * (0.62 + 0.38 * wave(phase + 0.2));
    let disc = Shape::ellipse(0.0, 0.0, radius, 2.0).fill(ICE).faded(0.6);
    (disc + Shape::ellipse(0.0, 0.0, blade, 1.4).fill(WHITE)).faded(0.48)
}

/// The right one of two scowling eyes.
fn scowl(size: f64) -> Art {
    let white = Shape::path("M5 -4 L-5 0 C-5 7 7 7 5 -4Z");
    let pupil = Shape::circle(-0.6, 1.8, 2.5).fill(INK) + Shape::circle(0.2, 1.2, 0.8).fill(WHITE);
    let brow = Shape::path("M6.5 -5.2 L-5.5 -.8").stroke(INK, 2.4);
    (white.stroke(INK, 2.0) + white.fill(WHITE) + pupil.clipped(&white) + brow).scaled(size)
}

/// 60×60, with the nose at the top and the wing tips 50 px down.
pub fn player(phase: f64) -> Art {
    let wings = pair(Shape::path("M0 19 L9 22 L25 39 Q29 44 27.5 50 L9 44 H0Z"));
    let bands = pair(Shape::path("M17 20 h4.5 v34 h-4.5Z")).fill(CREAM)
        + pair(Shape::rect(24.5, 30.0, 6.0, 24.0)).fill(GOLD);
    let tail = pair(Shape::path("M0 47 L11 53.5 Q13 57 11 58 L0 56Z"));
    let body = Shape::path("M0 5 C9 5 9.5 20 7.5 32 Q5 50 0 57 Q-5 50 -7.5 32 C-9.5 20 -9 5 0 5Z");
    let cowling = Shape::path("M-10 0 H10 V14 Q0 11 -10 14Z").shaded(RED);
    let canopy = Shape::ellipse(0.0, 27.0, 4.2, 8.0);
    let plane = part(&pair(Shape::rounded(12.0, 20.0, 2.0, 12.0, 1.0)), STONE)
        + wings.solid(RED)
        + bands.clipped(&wings)
        + part(&tail, RED)
        + part(&Shape::ellipse(0.0, 5.0, 2.6, 3.6), GOLD)
        + body.solid(CREAM)
        + cowling.clipped(&body)
        + canopy.outline(SKY, 1.3)
        + canopy.gradient(&[ICE, SKY, SKY.dark(0.4)])
        + Shape::path("M-1.6 26 Q-1.6 23 0 22").stroke(WHITE, 1.3)
        + Shape::path("M0 46 V55").stroke(RED.dark(0.3), 2.0);
    (propeller(15.0, phase).at(0.0, 3.0) + plane).at(30.0, 0.0)
}

/// 34×28: a dart that is mostly face.
pub fn small(phase: f64) -> Art {
    let wings = pair(Shape::path("M0 7 L14.5 2.5 Q17 9 12 14 L0 20Z"));
    let tips = pair(Shape::rect(12.0, 0.0, 6.0, 20.0)).fill(GOLD);
    let body = Shape::path("M0 2 C6 2 8.5 9 8 15 Q7 23 0 24 Q-7 23 -8 15 C-8.5 9 -6 2 0 2Z");
    let plane = part(&wings, VIOLET.dark(0.2))
        + tips.clipped(&wings)
        + part(&Shape::circle(0.0, 24.0, 2.0), GOLD)
        + part(&body, VIOLET.light(0.2))
        + both(scowl(0.56).at(3.8, 14.0));
    (propeller(10.0, phase).at(0.0, 26.0) + plane).at(17.0, 0.0)
}

/// 70×90: a twin-engined fighter with a shark's grin.
pub fn medium(phase: f64) -> Art {
    let steel = STONE.mix(DUSK, 0.22);
    let wings = pair(Shape::path("M0 30 L29 31 Q33 32 33 38 Q33 45 28 47 L0 57Z"));
    let bands = pair(Shape::rect(27.5, 20.0, 8.0, 40.0)).fill(GOLD);
    let tail = pair(Shape::path("M0 6 L16 2.5 Q20 7 17 12 L0 19Z"));
    let body = Shape::path("M0 3 C7 10 14 40 14 62 Q14 84 0 88 Q-14 84 -14 62 C-14 40 -7 10 0 3Z");
    let pod = Shape::path("M0 28 C6 34 6 58 0 59 C-6 58 -6 34 0 28Z");
    let engine = propeller(11.0, phase).at(0.0, 61.0)
        + part(&Shape::circle(0.0, 60.0, 2.0), GOLD)
        + part(&pod, steel);
    let canopy = Shape::ellipse(0.0, 40.0, 5.0, 9.0);
    let plane = tail.solid(VIOLET)
        + wings.solid(VIOLET)
        + bands.clipped(&wings)
        + both(engine.at(21.0, 0.0))
        + body.solid(steel)
        + Shape::path("M0 7 V22").stroke(VIOLET.dark(0.4), 2.6)
        + part(&canopy, ORANGE)
        + Shape::path("M-2 39 Q-2 35 0 34").stroke(CREAM, 1.4)
        + both(scowl(0.85).at(6.5, 60.0))
        + teeth().at(0.0, 71.0);
    plane.at(35.0, 0.0)
}

/// 108×128: a four-engined flying whale.
pub fn big(phase: f64) -> Art {
    let hull = DUSK.mix(VIOLET, 0.45);
    let wings = pair(Shape::path("M0 40 L47 43 Q52 44 52 52 Q52 61 46 63 L0 78Z"));
    let bands = pair(Shape::path("M20 44 L54 47 V51 L20 48Z")).fill(GOLD);
    let flukes = pair(Shape::path("M0 9 Q14 9 26 2.5 Q30 18 0 28Z"));
    let body =
        Shape::path("M0 4 C9 12 25 56 25 92 Q25 123 0 125.5 Q-25 123 -25 92 C-25 56 -9 12 0 4Z");
    let seams = Shape::path("M-30 30 Q0 42 30 30 M-30 44 Q0 56 30 44");
    let belt = Shape::path("M-30 69 Q0 81 30 69");
    let rivets = pair(Shape::circle(7.0, 74.7, 1.1) + Shape::circle(17.0, 73.0, 1.1));
    let plating = seams.stroke(hull.dark(0.5), 1.4)
        + belt.stroke(hull.ink(), 8.0)
        + belt.stroke(GOLD, 5.5)
        + rivets.fill(ORANGE.dark(0.5));
    let engine = |lag: f64| {
        let pod = Shape::path("M0 -24 C6 -18 6.5 4 0 5 C-6.5 4 -6 -18 0 -24Z");
        propeller(8.5, phase + lag).at(0.0, 7.5)
            + part(&Shape::circle(0.0, 6.0, 2.0), RED)
            + part(&pod, STONE)
    };
    let turret = part(&pair(Shape::rounded(1.8, 58.0, 1.6, 12.0, 0.8)), STONE)
        + part(&Shape::circle(0.0, 56.0, 7.0), ORANGE)
        + Shape::path("M-3.5 55 Q-3 52 0 51.5").stroke(CREAM, 1.5);
    let plane = flukes.solid(hull.dark(0.15))
        + wings.solid(hull.dark(0.15))
        + bands.clipped(&wings)
        + both(engine(0.0).at(31.0, 72.0) + engine(0.4).scaled(0.85).at(44.0, 67.0))
        + body.solid(hull.light(0.1))
        + plating.clipped(&body)
        + Shape::path("M0 9 V27").stroke(GOLD, 3.0)
        + turret
        + both(scowl(1.3).at(11.5, 90.0))
        + teeth().scaled(1.55).at(0.0, 104.0);
    plane.at(54.0, 0.0)
}

/// A mouth 20 px wide.
fn teeth() -> Art {
    let mouth = Shape::path("M-10 -1 Q0 3 10 -1 C9 13 -9 13 -10 -1Z");
    let fangs = Shape::path("M-11 -3 L-7.5 4.5 L-5 1 L-2.5 6 L0 1.5 L2.5 6 L5 1 L7.5 4.5 L11 -3Z");
    let inside = Shape::circle(0.0, 12.0, 5.0).fill(PINK) + fangs.fill(WHITE);
    mouth.stroke(INK, 2.2) + mouth.fill(RED.dark(0.7)) + inside.clipped(&mouth)
}
