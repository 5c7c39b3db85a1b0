//! The boar: round, cross and always at full gallop. It fills 96×96.

use forge_art::palette::{BARK, CREAM, DUSK, INK, PINK, RED, SAND, WHITE, WOOD};
use forge_art::{Art, Color, Shape, wave};

fn fur() -> Color {
    BARK.mix(WOOD, 0.3).mix(RED, 0.12)
}

/// One moment of the gallop: stretched out in the air at 0.25, bunched on the ground at 0.75.
pub fn boar(phase: f64) -> Art {
    let reach = wave(phase);
    let far = fur().dark(0.5).mix(INK, 0.2);
    let legs = |color, shift: f64, lag: f64| {
        leg(color, 8.0 + 44.0 * wave(phase - lag)).at(27.0 + shift, 68.0)
            + leg(color, -8.0 - 44.0 * wave(phase - lag + 0.1)).at(55.0 + shift, 69.0)
    };
    let head = head(phase).turned_about(58.0, 54.0, 4.0 * wave(phase - 0.4));
    let whole = legs(far, 7.0, 0.12)
        + tail(phase)
        + mane(phase)
        + legs(fur().dark(0.24), 0.0, 0.0)
        + body()
        + head;
    whole
        .at(-48.0, -60.0)
        .squashed(0.025 * reach)
        .turned(5.0 * wave(phase - 0.25))
        .scaled(0.96)
        .at(47.0, 58.5 - 3.5 * reach)
}

fn leg(color: Color, degrees: f64) -> Art {
    let shape = Shape::path("M-7.5 -3 Q-7 8 -4 13 L-4.5 19 H5 L4.5 12 Q8 5 7.5 -3Z");
    let hoof = Shape::rect(-8.0, 14.0, 16.0, 8.0).fill(INK.mix(DUSK, 0.5).light(0.08));
    (shape.inked(color) + hoof.clipped(&shape)).turned(degrees)
}

fn tail(phase: f64) -> Art {
    let curl = Shape::path("M2 0 C-8 1 -10 -8 -5 -8 C-1 -8 -2 -1 -9 -2").thick(2.2);
    let art = curl.outline(PINK, 1.6) + curl.fill(PINK.dark(0.1));
    art.turned(20.0 + 18.0 * wave(phase - 0.3)).at(15.0, 48.0)
}

fn mane(phase: f64) -> Art {
    let bristle = |(i, (x, y, length)): (usize, (f64, f64, f64))| {
        let lean = 7.0 * wave(phase - 0.2 - 0.1 * i as f64) - 6.0 * i as f64;
        let spike = Shape::path("M-7 4 Q-5 -6 -9 -14 Q5 -11 8 4Z");
        spike.scaled(length).turned(14.0 + lean).at(x, y)
    };
    let roots = [
        (62.0, 33.0, 1.1),
        (52.0, 30.0, 1.2),
        (42.0, 31.0, 1.05),
        (33.0, 34.0, 0.9),
        (25.0, 39.0, 0.7),
    ];
    let bristles: Shape = roots.into_iter().enumerate().map(bristle).collect();
    bristles.solid(BARK.mix(INK, 0.45))
}

fn body() -> Art {
    let barrel = Shape::path(
        "M12 56 C12 38 32 29 50 29 C70 29 76 44 75 57 C74 73 58 77 42 77 C24 77 12 71 12 56Z",
    );
    let stripes = Shape::leaf(25.0, 4.0).turned(-20.0).at(21.0, 46.0)
        + Shape::leaf(26.0, 4.0).turned(-12.0).at(17.0, 55.0)
        + Shape::leaf(19.0, 3.2).turned(-3.0).at(21.0, 63.0);
    barrel.solid(fur()) + stripes.fill(SAND).faded(0.7)
}

fn head(phase: f64) -> Art {
    let color = fur().light(0.12);
    let skull = Shape::path(
        "M50 44 C56 30 76 32 81 46 L88 53 L87 68 C78 77 60 77 52 70 L45 68 L48 63 L42 59 \
         L47 55 L43 49Z",
    );
    let ear = Shape::path("M-5 3 Q-9 -7 -5 -15 Q6 -10 6 1Z");
    let flap = 12.0 * wave(phase - 0.35);
    let near_ear = ear.solid(fur()) + ear.scaled(0.55).at(-1.0, -2.0).fill(PINK);
    let nostrils = Shape::ellipse(84.5, 60.0, 1.4, 2.8) + Shape::ellipse(90.0, 59.5, 1.2, 2.6);
    let tusk = Shape::path("M0 0 C-6 -1 -8 -9 -4 -16 C-3 -10 0 -7 4 -6 Q5 -1 0 0Z");
    ear.solid(fur().dark(0.3))
        .turned(28.0 + flap)
        .at(72.0, 38.0)
        + skull.outline(color, 1.8)
        + skull.shaded(color)
        + near_ear.turned(flap - 18.0).at(55.0, 41.0)
        + eye().at(66.0, 49.0)
        + eye().stretched(-0.66, 0.85).at(79.0, 47.5)
        + Shape::ellipse(86.0, 60.0, 7.5, 8.5).solid(PINK)
        + nostrils.fill(PINK.ink())
        + Shape::path("M65 66 Q72 72 81 70").stroke(color.ink(), 1.6)
        + (tusk.outline(CREAM, 1.5) + tusk.shaded(CREAM.mix(WHITE, 0.6)))
            .scaled(0.9)
            .turned(12.0)
            .at(73.0, 70.5)
}

fn eye() -> Art {
    let white = Shape::path("M-5 -4 L5 0 C5 7 -7 7 -5 -4Z");
    let pupil = Shape::circle(1.4, 1.2, 2.7).fill(INK) + Shape::circle(2.2, 0.8, 0.9).fill(WHITE);
    white.stroke(INK, 2.0)
        + white.fill(WHITE)
        + pupil.clipped(&white)
        + Shape::path("M-6.5 -5.5 L5.5 -.8").stroke(INK, 2.8)
}
