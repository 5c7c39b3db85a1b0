//! A rock: a lumpy outline to look at, and a plain circle to hit.

use std::f32::consts::TAU;

use rand::RngExt;
use shared::{Canvas, Color, Rng, Vec2, vec2};

use crate::field::{self, ZOOM};
use crate::wireframe::{self, Pose};

pub const BIG: f32 = 16.0;
/// A rock of this radius is destroyed by a hit, and a bigger one splits.
const SMALL: f32 = 4.0;
/// In units a second.
const PIECE_SPEED: f32 = 10.0;
const CORNERS: usize = 20;
/// The centre and the radius of each, on a rock of radius 1.
const CRATERS: [(Vec2, f32); 2] = [(vec2(0.3, -0.25), 0.24), (vec2(-0.35, 0.3), 0.14)];
const RIM: [Vec2; 6] = [
    vec2(1.0, 0.1),
    vec2(0.5, 0.8),
    vec2(-0.4, 0.9),
    vec2(-1.0, 0.1),
    vec2(-0.6, -0.8),
    vec2(0.4, -0.9),
];
/// For each size, from the largest down.
const COLORS: [Color; 3] = [
    Color::hex(0xc3a2ff),
    Color::hex(0xff8fc7),
    Color::hex(0xffc46b),
];

pub struct Rock {
    /// The outline has a radius of about 1, so the scale is the rock's radius.
    pub pose: Pose,
    pub outline: [Vec2; CORNERS],
    velocity: Vec2,
    /// In radians a second.
    spin: f32,
}

impl Rock {
    pub fn new(center: Vec2, radius: f32, velocity: Vec2, rng: &mut Rng) -> Self {
        let outline = std::array::from_fn(|index| {
            let direction = Vec2::from_angle(TAU * index as f32 / CORNERS as f32);
            direction * rng.random_range(0.8..1.2)
        });
        Self {
            pose: Pose {
                center,
                angle: rng.random_range(0.0..TAU),
                scale: radius,
            },
            outline,
            velocity,
            spin: rng.random_range(0.3..0.9) * if rng.random() { 1.0 } else { -1.0 },
        }
    }

    /// A rock that sets off in a random direction.
    pub fn adrift(center: Vec2, radius: f32, speed: f32, rng: &mut Rng) -> Self {
        let direction = Vec2::from_angle(rng.random_range(0.0..TAU));
        Self::new(center, radius, direction * speed, rng)
    }

    /// What is left after a hit. It takes `self`, since this rock is no more.
    pub fn split(self, rng: &mut Rng) -> Vec<Self> {
        if self.pose.scale <= SMALL {
            return Vec::new();
        }
        let mut half = || Self::adrift(self.pose.center, self.pose.scale / 2.0, PIECE_SPEED, rng);
        vec![half(), half()]
    }

    /// How many times it has been halved: 0, 1 or 2.
    pub fn generation(&self) -> usize {
        ((BIG / self.pose.scale) as u32).ilog2() as usize
    }

    pub fn color(&self) -> Color {
        COLORS[self.generation()]
    }

    pub fn update(&mut self, dt: f32) {
        self.pose.center = field::wrap(self.pose.center + self.velocity * dt);
        self.pose.angle += self.spin * dt;
    }

    pub fn contains(&self, point: Vec2) -> bool {
        field::gap(self.pose.center, point).length() < self.pose.scale
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        wireframe::draw(canvas, &self.outline, self.pose, self.color());
        for (center, radius) in CRATERS {
            let crater = Pose {
                center: self.pose.place(center),
                scale: self.pose.scale * radius,
                ..self.pose
            };
            wireframe::draw(canvas, &RIM, crater, self.color().with_alpha(80));
        }
    }

    pub fn draw_hitbox(&self, canvas: &mut Canvas) {
        for center in field::copies(self.pose.center, self.pose.scale) {
            canvas.stroke_circle(center * ZOOM, self.pose.scale * ZOOM, 2.0, Color::RED);
        }
    }
}
