//! What feet kick up. The ground is y = 0.

use forge_art::effects::smoke;
use forge_art::palette::CREAM;
use forge_art::{Art, Scatter, Shape, ease_out, lerp};

pub fn running(progress: f64) -> Art {
    let size = swell(progress);
    let cloud = ball(12.0 * size).at(0.0, lerp(-11.0, -24.0, progress))
        + ball(4.5 * size).at(lerp(8.0, 14.0, progress), lerp(-6.0, -14.0, progress));
    paint(&cloud, progress)
}

/// A column drawn up after the jumper, between two balls.
pub fn jumping(progress: f64) -> Art {
    let (size, spread) = (swell(progress), ease_out(progress));
    let side = ball(11.0 * size).at(lerp(12.0, 34.0, spread), -13.0);
    let column = ball(12.0 * size).at(0.0, lerp(-13.0, -26.0, spread))
        + ball(8.0 * size).at(2.0, lerp(-24.0, -42.0, spread))
        + ball(5.0 * size).at(-2.0, lerp(-34.0, -56.0, spread));
    paint(&(side.stretched(-1.0, 1.0) + side + column), progress)
}

/// Two clouds that roll away along the ground.
pub fn landing(progress: f64) -> Art {
    let (size, spread) = (swell(progress), ease_out(progress));
    let side = ball(13.0 * size).at(lerp(28.0, 60.0, spread), lerp(-13.0, -21.0, progress))
        + ball(8.5 * size).at(lerp(17.0, 42.0, spread), -10.0)
        + ball(5.0 * size).at(lerp(8.0, 26.0, spread), -7.0);
    paint(&(side.stretched(-1.0, 1.0) + side), progress)
}

/// Grows quickly, then dwindles.
fn swell(progress: f64) -> f64 {
    (0.7 + 1.2 * progress).min(1.25 - progress)
}

fn ball(radius: f64) -> Shape {
    Scatter::new(1).billow(radius, 0.85 * radius, 7)
}

fn paint(cloud: &Shape, progress: f64) -> Art {
    smoke(cloud, CREAM)
        .at(0.0, -1.0)
        .faded(1.0 - 0.5 * progress * progress)
}
