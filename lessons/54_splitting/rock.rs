//! A rock: a lumpy outline to look at, and a plain circle to hit.

use std::f32::consts::TAU;
use std::ops::Range;

use rand::RngExt;
use shared::{Canvas, Color, Rng, Vec2};

use crate::field::{self, ZOOM};
use crate::size::Size;
use crate::wireframe::{self, Pose};

/// In units a second.
const PIECE_SPEED: f32 = 10.0;
const CORNERS: usize = 20;
/// How far a corner may be from the centre, on a rock of radius 1.
const CORNER_DISTANCES: Range<f32> = 0.8..1.2;
/// In radians a second.
const SPIN_SPEEDS: Range<f32> = 0.3..0.9;

pub struct Rock {
    pub size: Size,
    /// The outline has a radius of about 1, so the scale is the rock's radius.
    pub pose: Pose,
    pub outline: [Vec2; CORNERS],
    velocity: Vec2,
    /// In radians a second.
    spin: f32,
}

impl Rock {
    pub fn new(center: Vec2, size: Size, velocity: Vec2, rng: &mut Rng) -> Self {
        let outline = std::array::from_fn(|index| {
            let direction = Vec2::from_angle(TAU * index as f32 / CORNERS as f32);
            direction * rng.random_range(CORNER_DISTANCES)
        });
        let angle = rng.random_range(0.0..TAU);
        let spin = rng.random_range(SPIN_SPEEDS);
        let clockwise: bool = rng.random();
        Self {
            size,
            pose: Pose {
                center,
                angle,
                scale: size.radius(),
            },
            outline,
            velocity,
            spin: if clockwise { spin } else { -spin },
        }
    }

    /// A rock that sets off in a random direction.
    pub fn drifting(center: Vec2, size: Size, speed: f32, rng: &mut Rng) -> Self {
        let direction = Vec2::from_angle(rng.random_range(0.0..TAU));
        Self::new(center, size, direction * speed, rng)
    }

    /// What is left after a hit. It takes `self`, so this rock cannot be used again.
    pub fn split(self, rng: &mut Rng) -> Vec<Self> {
        match self.size.smaller() {
            Some(size) => vec![
                Self::drifting(self.pose.center, size, PIECE_SPEED, rng),
                Self::drifting(self.pose.center, size, PIECE_SPEED, rng),
            ],
            None => Vec::new(),
        }
    }

    pub fn update(&mut self, dt: f32) {
        self.pose.center = field::wrap(self.pose.center + self.velocity * dt);
        self.pose.angle += self.spin * dt;
    }

    pub fn contains(&self, point: Vec2) -> bool {
        field::gap(self.pose.center, point).length() < self.pose.scale
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        wireframe::draw(canvas, &self.outline, self.pose, self.size.color());
    }

    pub fn draw_hitbox(&self, canvas: &mut Canvas) {
        for center in field::copies(self.pose.center, self.pose.scale) {
            canvas.stroke_circle(center * ZOOM, self.pose.scale * ZOOM, 2.0, Color::RED);
        }
    }
}
