//! Parts of faces, each round the origin, so that all the characters look related.

use crate::palette::{BARK, INK, PINK, RED, WHITE};
use crate::{Art, Shape};

/// A big shining eye, `radius` wide each way and a little taller.
pub fn eye(radius: f64) -> Art {
    let ball = Shape::ellipse(0.0, 0.0, 1.0, 1.35);
    let iris = Shape::ellipse(0.0, 0.72, 0.66, 0.48).fill(BARK.light(0.1));
    let glints = Shape::circle(0.26, -0.52, 0.44) + Shape::circle(-0.36, 0.46, 0.18);
    (ball.fill(INK) + iris + glints.fill(WHITE)).scaled(radius)
}

/// An eye shut with joy.
pub fn happy_eye(radius: f64) -> Art {
    let lid = Shape::path("M-1 .4 Q0 -1.3 1 .4");
    lid.stroke(INK, 0.55).scaled(radius)
}

/// The cross of an eye that has been knocked out.
pub fn dazed_eye(radius: f64) -> Art {
    let cross = Shape::path("M-.9 -.9 L.9 .9 M.9 -.9 L-.9 .9");
    cross.stroke(INK, 0.55).scaled(radius)
}

/// A rosy cheek.
pub fn blush(radius: f64) -> Art {
    let cheek = Shape::ellipse(0.0, 0.0, radius, 0.62 * radius);
    cheek.fill(PINK.mix(RED, 0.2)).faded(0.75)
}

/// A closed smile.
pub fn smile(radius: f64) -> Art {
    let lips = Shape::path("M-1 0 Q0 1.1 1 -.15").scaled(radius);
    lips.stroke(INK, 1.4)
}

/// An open, laughing mouth.
pub fn grin(radius: f64) -> Art {
    let mouth = Shape::path("M-1 -.2 Q0 .05 1 -.3 C1 1.5 -.9 1.5 -1 -.2Z").scaled(radius);
    let tongue = Shape::circle(0.0, 1.15 * radius, 0.7 * radius).fill(PINK);
    mouth.stroke(INK, 1.3) + mouth.fill(RED.dark(0.8)) + tongue.clipped(&mouth)
}
