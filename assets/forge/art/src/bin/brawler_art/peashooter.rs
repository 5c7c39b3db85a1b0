//! The peashooter: the eldest pea in a walking pod, with a bamboo cannon on his shoulder.

use forge_art::effects::sparkle;
use forge_art::palette::{BARK, GOLD, INK, LEAF, LIME, PINE, RED, SAND, SUNLIGHT, WOOD};
use forge_art::{Art, Shape};

use crate::fighter::{arm, assemble, expression};
use crate::pose::Pose;

pub fn peashooter(pose: Pose) -> Art {
    // The cannon stays level when he leans, and kicks back when it fires.
    let cannon = cannon(pose).turned(-0.8 * pose.lean.max(-6.0) + pose.sway);
    let recoil = 5.0 * pose.power + 0.7 * pose.lean.max(0.0);
    let body = cannon.at(-recoil, -57.0)
        + ribbons(pose.sway)
        + pod(pose.sway)
        + head(pose).at(1.0, -53.0)
        + arm(pose.arm, LEAF, LIME).at(-17.0, -35.0);
    assemble(&body, pose, LEAF, BARK)
}

fn cannon(pose: Pose) -> Art {
    let bamboo = SAND.mix(GOLD, 0.35);
    let muzzle = Shape::rounded(34.0, -9.5, 8.0, 19.0, 3.5);
    let flash = sparkle(15.0 * pose.power)
        .stretched(0.55, 1.3)
        .at(43.0, 0.0);
    let mut art = Shape::path("M10 24 Q26 24 28 11")
        .thick(4.5)
        .inked(LEAF.dark(0.2))
        + Shape::rounded(-28.0, -7.0, 66.0, 14.0, 3.0).solid(bamboo)
        + Shape::path("M27 -6.5 q1.5 6.5 0 13").stroke(WOOD.dark(0.3), 1.5)
        + muzzle.solid(WOOD)
        + Shape::ellipse(39.5, 0.0, 1.8, 6.0).fill(WOOD.ink())
        + Shape::circle(28.0, 9.0, 4.2).solid(LIME);
    if pose.power > 0.0 {
        art += flash.stroke(GOLD, 3.0) + flash.fill(SUNLIGHT);
    }
    art
}

fn ribbons(sway: f64) -> Art {
    let ribbon = |degrees: f64, length: f64| {
        Shape::leaf(length, 8.0)
            .turned(degrees)
            .at(-21.0, -64.0)
            .solid(RED)
    };
    ribbon(158.0 - 10.0 * sway, 16.0) + ribbon(200.0 + 14.0 * sway, 18.0)
}

/// The shell, and the little brother who sleeps through every fight.
fn pod(sway: f64) -> Art {
    let shell = Shape::path(
        "M-13 -82 C0 -80 22 -77 22 -52 C22 -32 17 -14 0 -12 C-19 -12 -26 -32 -25 -52 \
         C-24 -66 -15 -72 -13 -82Z",
    );
    let opening = Shape::path("M0 -73 C-24 -66 -16 -28 2 -15 C17 -26 28 -68 0 -73Z");
    let tendril = Shape::path("M0 0 C-3 -6 -12 -7 -13 -2 C-13 2 -8 2 -8 -1").thick(2.0);
    let tendril = tendril.turned(12.0 * sway - 6.0).at(-12.0, -80.0);
    let asleep = Shape::path("M-2.5 -26 q1.7 1.8 3.4 0 M4.6 -26 q1.6 1.8 3.2 0");
    let brother = Shape::circle(2.0, -26.0, 9.0);
    tendril.outline(LIME, 1.5)
        + tendril.fill(LIME)
        + shell.solid(LEAF.mix(PINE, 0.25))
        + opening.stroke(LEAF.mix(LIME, 0.5), 3.5)
        + opening.fill(PINE.dark(0.7))
        + brother.outline(LIME, 1.2)
        + brother.shaded(LIME)
        + asleep.stroke(INK, 1.1)
}

fn head(pose: Pose) -> Art {
    let ball = Shape::ellipse(0.0, 0.0, 19.0, 18.0);
    let band = Shape::path("M-23 -10.5 Q0 -16.5 17.5 -12.5").thick(5.0);
    ball.outline(LIME, 1.5)
        + ball.shaded(LIME.light(0.12))
        + expression(pose.mood).at(0.0, 0.5)
        + band.outline(RED, 1.5)
        + band.shaded(RED)
}
