//! What the fighters have in common: legs, arms, expressions and their set of pictures.

use forge_art::palette::{CREAM, GOLD, ICE, INK, SKY, WHITE};
use forge_art::{Art, Color, Folder, Result, Shape, cycle, face, one_shot};

use crate::pose::{self, Foot, Mood, Pose};

const HIP_HEIGHT: f64 = 15.0;

/// Saves every picture of a fighter that `draw` stands on the origin.
pub fn save(folder: &Folder, name: &str, draw: fn(Pose) -> Art) -> Result {
    let frame = |pose| draw(pose).scaled(0.97).at(48.0, 94.0).render(96, 96);
    let animations = [
        ("idle", cycle(8, pose::idle)),
        ("run", cycle(8, pose::run)),
        ("jump", cycle(4, pose::jump)),
        ("special", cycle(4, pose::special)),
        ("death", one_shot(4, pose::death)),
    ];
    for (action, poses) in animations {
        let frames: Vec<_> = poses.into_iter().map(frame).collect();
        folder.frames(&format!("{name}/{action}"), &frames)?;
    }

    let large = |phase| {
        draw(pose::idle(phase))
            .at(48.0, 94.0)
            .scaled(3.0)
            .render(288, 288)
    };
    folder.frames(&format!("{name}/large"), &cycle(8, large))?;

    let standing = draw(pose::idle(0.0));
    folder.png(
        &format!("{name}/portrait"),
        &portrait(&standing).render(96, 96),
    )?;
    let shape = draw(pose::run(0.25)).scaled(5.0).at(320.0, 505.0);
    let silhouette = shape.tinted(WHITE, 1.0).faded(0.13);
    folder.png(&format!("{name}/silhouette"), &silhouette.render(640, 520))
}

/// Puts a body on two legs and bends it into the pose.
pub fn assemble(body: &Art, pose: Pose, stem: Color, boots: Color) -> Art {
    let hips = -HIP_HEIGHT - pose.lift;
    let leg = |hip_x: f64, Foot { x, y, tilt }, shade: f64| {
        let data = format!(
            "M{hip_x} {} Q{} {} {x} {}",
            hips - 3.0,
            (hip_x + x) / 2.0 + 2.0,
            (hips + y) / 2.0,
            y - 6.0
        );
        let boot = Shape::path("M-5 -3 Q0 -5 3 -2 Q10 -2 10 3 Q10 5 8 5 H-4 Q-6 5 -5 -3Z");
        Shape::path(&data).thick(4.5).inked(stem.dark(shade))
            + boot.solid(boots.dark(shade)).turned(tilt).at(x, y - 5.0)
    };
    let bent = body
        .at(0.0, HIP_HEIGHT)
        .squashed(pose.squash)
        .turned(pose.lean)
        .at(0.0, hips);
    let whole = leg(5.0, pose.feet[0], 0.25) + leg(-6.0, pose.feet[1], 0.0) + bent;
    whole.at(pose.shift, 0.0)
}

/// An arm that hangs from the origin and is swung by `degrees`.
pub fn arm(degrees: f64, sleeve: Color, hand: Color) -> Art {
    let limb = Shape::path("M0 0 Q-2 5 0 10").thick(5.0).solid(sleeve);
    (limb + Shape::circle(0.5, 12.0, 4.2).solid(hand)).turned(degrees)
}

/// Eyes, brows, cheeks and mouth, for a head of radius 19 round the origin.
pub fn expression(mood: Mood) -> Art {
    let eye = match mood {
        Mood::Ready | Mood::Fierce => face::eye(3.5),
        Mood::Laughing => face::happy_eye(3.6),
        Mood::Dazed => face::dazed_eye(3.4),
    };
    let brows = match mood {
        Mood::Ready => Shape::path("M-8 -7.6 L-2 -6.4 M8.5 -6.4 L13.5 -7.8").stroke(INK, 1.7),
        Mood::Fierce => Shape::path("M-9 -7.5 L0 -3.6 M7 -3.6 L14.5 -7.5").stroke(INK, 2.6),
        Mood::Laughing | Mood::Dazed => Art::default(),
    };
    let mouth = match mood {
        Mood::Ready => face::smile(3.6).at(0.0, 0.4),
        Mood::Fierce | Mood::Laughing => face::grin(4.4),
        Mood::Dazed => face::grin(3.6).turned(180.0).at(0.0, 3.5),
    };
    face::blush(3.6).at(-9.5, 7.0)
        + face::blush(2.6).at(14.0, 6.5)
        + eye.at(-4.0, 0.5)
        + eye.scaled(0.92).at(10.5, 0.5)
        + brows
        + mouth.at(3.6, 8.0)
}

/// The head in a gold ring, 96×96.
fn portrait(standing: &Art) -> Art {
    let window = Shape::circle(48.0, 48.0, 42.0);
    let inside = window.gradient(&[SKY, ICE, CREAM]) + standing.scaled(1.12).at(47.0, 112.0);
    let frame = window.thick(6.0);
    inside.clipped(&window)
        + frame.outline(GOLD, 2.5)
        + frame.gradient(&[GOLD.light(0.5), GOLD, GOLD.dark(0.3)])
}
