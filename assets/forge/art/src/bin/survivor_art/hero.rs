//! The hero: an acorn sprite who hovers on dragonfly wings. She fills 80×80.

use forge_art::palette::{
    BARK, CREAM, GOLD, ICE, LIME, ORANGE, PEACH, RED, SKY, TEAL, WHITE, WOOD,
};
use forge_art::{Art, Shape, face, wave};

/// One moment of the hover. The loop is quick, so the wings do most of the moving.
pub fn hero(phase: f64) -> Art {
    let body = wings(phase) + scarf_tail(phase) + legs(phase) + tunic(phase);
    let head = head(phase).at(0.0, 0.5 * wave(phase - 0.15));
    (body + head).at(0.0, 1.5 + 1.1 * wave(phase))
}

fn wings(phase: f64) -> Art {
    let wing = |length: f64, degrees: f64| {
        let blade = Shape::path("M0 0 C.3 -.2 .95 -.36 1 -.04 C1 .26 .35 .17 0 0Z").scaled(length);
        let vein = Shape::path("M.1 0 Q.5 -.05 .8 -.03").scaled(length);
        let art = blade.outline(SKY, 1.5) + blade.gradient(&[ICE, WHITE]) + vein.stroke(SKY, 1.0);
        art.turned(degrees).at(35.0, 52.0)
    };
    wing(24.0, 168.0 + 18.0 * wave(phase - 0.12)) + wing(31.0, 204.0 + 19.0 * wave(phase))
}

fn scarf_tail(phase: f64) -> Art {
    let (middle, tip) = (
        57.0 + 2.5 * wave(phase - 0.2),
        63.0 + 3.0 * wave(phase - 0.45),
    );
    let data = format!(
        "M38 49 Q28 {} 16 {} l4 2.5 l-1 5 Q31 {} 39 54Z",
        middle - 3.0,
        tip - 3.0,
        middle + 5.0
    );
    Shape::path(&data).solid(RED)
}

fn legs(phase: f64) -> Art {
    let leg = |x: f64, lag: f64| {
        let shin = Shape::path("M0 0 V6").thick(3.5).inked(PEACH);
        let boot = Shape::path("M-2.6 6 H2.6 Q6 9 4 11 Q-3 13 -2.6 6Z").solid(WOOD.dark(0.2));
        (shin + boot)
            .turned(20.0 + 10.0 * wave(phase - lag))
            .at(x, 62.5)
    };
    leg(48.0, 0.45) + leg(39.0, 0.25)
}

fn tunic(phase: f64) -> Art {
    let hem = Shape::path(
        "M-7 0 Q-12 7 -13 15 Q-8 16 -5.5 13 Q-3 18 0 18 Q3 17 5 13 Q8 16 12 14 Q11 6 7 0Z",
    );
    let button = Shape::circle(2.5, 10.0, 1.5).fill(GOLD);
    let far_arm = Shape::path("M50 55 L58 55").thick(4.0) + Shape::circle(59.0, 54.5, 3.0);
    let near_hand = Shape::circle(38.5, 58.5, 2.6);
    far_arm.solid(PEACH)
        + (hem.solid(TEAL) + button)
            .turned(5.0 + 3.0 * wave(phase - 0.3))
            .at(44.0, 48.5)
        + near_hand.outline(PEACH, 1.3)
        + near_hand.shaded(PEACH)
        + Shape::path("M35 49 Q44 54 53 49").thick(5.0).solid(RED)
}

fn head(phase: f64) -> Art {
    let skin =
        Shape::path("M26 31 C26 14 63 14 63 31 C66 44 55 48.5 45 48.5 C34 48.5 25 43 26 31Z")
            + Shape::leaf(13.0, 8.0).turned(198.0).at(30.0, 38.0);
    let fringe = Shape::path(
        "M25 25 Q24 34 29 38 Q31 34 32 30 Q36 31 40 27 Q44 30 49 26 Q56 29 59 26 Q62 31 65 32 \
         L63 21Z",
    );
    skin.outline(PEACH, 2.0)
        + skin.gradient(&[CREAM, CREAM, PEACH])
        + face::blush(3.6).at(36.5, 42.0)
        + face::blush(2.6).at(60.0, 41.0)
        + face::eye(3.4).at(42.0, 36.2)
        + face::eye(3.1).at(56.0, 35.6)
        + face::grin(2.5).at(49.6, 42.4)
        + fringe.outline(GOLD, 1.1)
        + fringe.fill(GOLD)
        + cap(phase).turned(-7.0).at(43.5, 23.5)
}

fn cap(phase: f64) -> Art {
    let dome = Shape::path("M-22 1 C-22 -18 22 -18 22 1 Q22 4 18 3 Q0 -2 -18 3 Q-22 4 -22 1Z");
    let scale = Shape::path("M-3.5 0 Q0 4.5 3.5 0");
    let row = |y: f64, shift: f64| {
        let column = |i| scale.at(f64::from(i) * 7.0 + shift, y + 0.3 * f64::from(i * i));
        (-3..=3).map(column).collect::<Shape>()
    };
    let color = WOOD.mix(ORANGE, 0.4);
    let scales = (row(-10.0, 0.0) + row(-5.5, 3.5)).stroke(color.dark(0.5), 1.1);
    let leaf = Shape::leaf(13.0, 6.5).turned(186.0 + 12.0 * wave(phase - 0.35));
    leaf.at(-1.0, -17.0).solid(LIME)
        + Shape::path("M0 -11 Q0 -16 2 -18").thick(3.0).inked(BARK)
        + dome.solid(color)
        + scales.clipped(&dome)
}
