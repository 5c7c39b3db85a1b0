//! The sunflower's bullets and their explosions, round the origin.

use forge_art::effects::{burst, ring, sparkle};
use forge_art::palette::{CREAM, GOLD, ORANGE, RED, SUNLIGHT, WHITE};
use forge_art::{Art, Color, Shape, ease_out, face, lerp, polar, wave};

use crate::fighter::expression;
use crate::pose::Mood;

/// A cheerful sun, within 48 px.
pub fn sun(phase: f64) -> Art {
    let features = face::happy_eye(3.4).at(-8.0, -2.0)
        + face::happy_eye(3.4).at(8.0, -2.0)
        + face::blush(3.6).at(-13.0, 5.0)
        + face::blush(3.6).at(13.0, 5.0)
        + face::grin(4.0).at(0.0, 5.0);
    let corona = flames(9, 40.0 + 1.5 * wave(phase), phase);
    Shape::circle(0.0, 0.0, 48.0).glow(SUNLIGHT) + corona.inked(ORANGE) + disc(22.0) + features
}

/// A furious one, within 144 px.
pub fn big_sun(phase: f64) -> Art {
    let outer = flames(13, 136.0 + 3.0 * wave(phase), phase);
    let inner = flames(13, 116.0 - 4.0 * wave(phase), phase + 0.5);
    outer.outline(ORANGE, 4.0)
        + outer.fill(ORANGE.mix(RED, 0.45))
        + inner.fill(ORANGE.mix(GOLD, 0.35))
        + disc(80.0)
        + expression(Mood::Fierce)
            .at(-3.2, 0.0)
            .scaled(3.9)
            .at(0.0, 2.0 * wave(phase))
}

/// A flash, a fireball, then embers, within `radius`.
pub fn explosion(progress: f64, radius: f64) -> Art {
    let spread = ease_out(progress);
    let hoop = Shape::circle(0.0, 0.0, radius * lerp(0.55, 0.96, spread));
    let mut art = hoop
        .stroke(SUNLIGHT, radius * lerp(0.12, 0.01, spread))
        .faded(1.0 - 0.7 * progress);
    if progress < 0.3 {
        let spikes = Shape::star(11, 0.95, 0.5)
            .scaled(radius * (0.78 + progress))
            .turned(80.0 * progress);
        art += spikes.stroke(ORANGE, 0.04 * radius) + spikes.fill(GOLD);
    }
    let cloud = burst(progress, 0.92 * radius, 8);
    let cooling = |hot: Color, cold| hot.mix(cold, progress);
    let core = cloud
        .at(-0.02 * radius, -0.07 * radius)
        .fill(cooling(GOLD, ORANGE))
        + burst(progress, 0.72 * radius, 9).fill(cooling(GOLD.light(0.4), GOLD))
        + burst(progress, 0.42 * radius, 10).fill(SUNLIGHT);
    let sparks: Shape = ring(7, |degrees| {
        let (x, y) = polar(radius * lerp(0.6, 0.9, spread), degrees + 20.0);
        sparkle(radius * lerp(0.17, 0.07, progress)).at(x, y)
    });
    art + cloud.stroke(RED.dark(0.45), 2.0 + 0.025 * radius)
        + cloud.fill(cooling(ORANGE, RED))
        + core.clipped(&cloud)
        + sparks.stroke(ORANGE, 2.0)
        + sparks.fill(CREAM)
}

/// A wheel of flames that turns by one flame in each loop, so the loop has no seam.
fn flames(count: u32, radius: f64, phase: f64) -> Shape {
    let flame = Shape::path("M.45 -.2 C.7 -.26 .8 -.04 1 -.1 C.92 .14 .7 .24 .45 .2Z")
        .stretched(radius, radius * 9.0 / f64::from(count));
    let wheel: Shape = ring(count, |degrees| flame.turned(degrees));
    wheel.turned(phase * 360.0 / f64::from(count)) + Shape::circle(0.0, 0.0, 0.6 * radius)
}

fn disc(radius: f64) -> Art {
    let ball = Shape::circle(0.0, 0.0, radius);
    ball.stroke(ORANGE.dark(0.4), 2.0 + 0.06 * radius)
        + ball.fill(GOLD.mix(ORANGE, 0.25))
        + ball
            .scaled(0.9)
            .at(-0.02 * radius, -0.08 * radius)
            .fill(GOLD.light(0.25))
        + Shape::ellipse(0.0, -0.76, 0.24, 0.1)
            .scaled(radius)
            .turned(-32.0)
            .fill(WHITE)
}
