//! Crumbs and stars. No rule depends on them.

use std::f32::consts::TAU;

use rand::RngExt;
use shared::{Canvas, Color, Rng, Vec2};

use crate::garden::Event;
use crate::view::{APPLE, center_of};

/// In seconds.
const CRUMB_LIFE: f32 = 0.45;
const CRUMBS: u32 = 14;

struct Crumb {
    center: Vec2,
    velocity: Vec2,
    color: Color,
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    crumbs: Vec<Crumb>,
    /// The seconds since the program began, for things that move by themselves.
    pub time: f32,
}

impl Effects {
    pub fn show(&mut self, event: Event, rng: &mut Rng) {
        let (cell, color) = match event {
            Event::Ate(cell) => (cell, APPLE),
            Event::Crashed(cell) => (cell, Color::YELLOW),
        };
        for _ in 0..CRUMBS {
            let direction = Vec2::from_angle(rng.random_range(0.0..TAU));
            let velocity = direction * rng.random_range(70.0..190.0);
            self.crumbs.push(Crumb {
                center: center_of(cell),
                velocity,
                color,
                age: 0.0,
            });
        }
    }

    pub fn update(&mut self, dt: f32) {
        self.time += dt;
        for crumb in &mut self.crumbs {
            crumb.center += crumb.velocity * dt;
            crumb.age += dt;
        }
        self.crumbs.retain(|crumb| crumb.age < CRUMB_LIFE);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for crumb in &self.crumbs {
            let left = 1.0 - crumb.age / CRUMB_LIFE;
            canvas.fill_circle(crumb.center, 7.0 * left, crumb.color);
        }
    }
}
