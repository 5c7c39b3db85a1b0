//! The sunflower: a small sorceress with a mane of petals and a staff that holds a spark of sun.

use forge_art::effects::{ring, sparkle};
use forge_art::palette::{
    BARK, CREAM, GOLD, LEAF, LIME, ORANGE, PEACH, SUNLIGHT, VIOLET, WHITE, WOOD,
};
use forge_art::{Art, Color, Shape};

use crate::fighter::{arm, assemble, expression};
use crate::pose::Pose;

pub fn sunflower(pose: Pose) -> Art {
    let head = (mane(pose) + face(pose).at(2.0, 1.0)).turned(2.0 * pose.sway);
    let body = robe(pose.sway)
        + head.at(-3.0, -57.0)
        + staff(pose)
        + arm(pose.arm - 15.0, VIOLET, LIME).at(-11.0, -28.0);
    assemble(&body, pose, LEAF, WOOD)
}

fn mane(pose: Pose) -> Art {
    let layer = |length: f64, offset: f64, color| -> Art {
        ring(11, |degrees| {
            let petal =
                Shape::path("M0 -5 C6 -9 12 -6 17 -3 C14 5 7 8 0 5Z").stretched(length, 1.0);
            let petal = petal.turned(7.0 * pose.sway).at(14.0, 0.0);
            let art = petal.outline(ORANGE, 1.6)
                + petal.fill(color)
                + Shape::path("M19 0 H23").stroke(ORANGE, 1.1);
            art.turned(degrees + offset)
        })
    };
    let flare = 0.14 * pose.power;
    let glowing = |color: Color| color.light(0.25 * pose.power);
    layer(0.98 + flare, 16.0, glowing(ORANGE)) + layer(0.86 + flare, 0.0, glowing(GOLD))
}

fn face(pose: Pose) -> Art {
    let skin = Shape::ellipse(0.0, 0.0, 19.0, 17.5);
    let fringe =
        Shape::path("M-22 4 Q-15 0 -13 -10 Q-6 -8 -1 -13 Q4 -8 10 -12 Q15 -7 22 -6 V-20 H-22Z");
    let seed = |(x, y)| Shape::circle(x, y, 0.9);
    let seeds = [
        (-16.0, -6.0),
        (-12.0, -12.5),
        (-7.0, -13.0),
        (-3.0, -15.5),
        (3.0, -14.0),
        (7.0, -14.5),
    ];
    let hair = fringe.fill(BARK)
        + seeds
            .into_iter()
            .map(seed)
            .collect::<Shape>()
            .fill(WOOD.light(0.3));
    skin.outline(ORANGE, 1.6)
        + skin.gradient(&[CREAM, PEACH])
        + hair.clipped(&skin)
        + expression(pose.mood).at(-0.5, 1.0)
}

fn robe(sway: f64) -> Art {
    let flap = 2.0 * sway;
    let cloth = Shape::path(&format!(
        "M-9 -40 Q-15 -26 {} -15 Q0 -8 16 -14 Q13 -28 8 -40Z",
        -19.0 + flap
    ));
    let hem = Shape::path("M-22 -17 Q0 -9.5 19 -16").stroke(GOLD, 3.0);
    cloth.solid(VIOLET) + hem.clipped(&cloth) + sparkle(4.5).at(3.0, -21.0).fill(CREAM)
}

fn staff(pose: Pose) -> Art {
    let gem = Shape::circle(0.0, -27.0, 5.0 + 2.0 * pose.power);
    let mut art = Shape::path("M0 19 Q-1.5 0 0 -20")
        .thick(3.2)
        .inked(BARK.light(0.1))
        + (Shape::leaf(9.0, 5.0).turned(-30.0) + Shape::leaf(9.0, 5.0).turned(-150.0))
            .at(0.0, -19.0)
            .solid(LEAF)
        + gem.solid(ORANGE.mix(GOLD, 0.3 + 0.7 * pose.power))
        + Shape::circle(-1.5, -28.5, 1.6).fill(WHITE)
        + Shape::circle(-0.5, 0.0, 4.0).solid(LIME);
    if pose.power > 0.0 {
        let twinkle = sparkle(15.0 * pose.power).at(0.0, -27.0);
        art += twinkle.stroke(GOLD, 2.5) + twinkle.fill(SUNLIGHT);
    }
    let (x, y) = (26.0 + 3.0 * pose.power, -27.0 - 18.0 * pose.power);
    let sleeve = Shape::path(&format!("M12 -26 Q20 -24 {x} {y}")).thick(5.0);
    sleeve.inked(VIOLET.dark(0.2))
        + art
            .turned(11.0 + 3.0 * pose.sway - 0.9 * pose.lean.max(0.0))
            .at(x, y)
}
