//! Puffs of colour, and the hero's squash and stretch. No rule depends on them.

use std::f32::consts::PI;

use rand::RngExt;
use shared::{Camera, Canvas, Color, Rng, Vec2};

use crate::view::{FUR, SLIME};
use crate::world::Event;

/// In seconds.
const PUFF_LIFE: f32 = 0.45;
const SQUASH_TIME: f32 = 0.25;

struct Puff {
    center: Vec2,
    velocity: Vec2,
    color: Color,
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    puffs: Vec<Puff>,
    /// From 1 (flat, on landing) to -1 (tall, on jumping). It goes back to 0.
    pub squash: f32,
    /// The seconds since the program began, for things that move by themselves.
    pub time: f32,
}

impl Effects {
    pub fn show(&mut self, event: Event, rng: &mut Rng) {
        match event {
            Event::Jumped(at) => {
                self.squash = -1.0;
                self.burst(at, Color::CREAM, 5, rng);
            }
            Event::Landed(at) => {
                self.squash = 1.0;
                self.burst(at, Color::CREAM, 7, rng);
            }
            Event::Collected(at) => self.burst(at, Color::YELLOW, 10, rng),
            Event::Stomped(at) => self.burst(at, SLIME, 16, rng),
            Event::Died(at) => self.burst(at, FUR, 20, rng),
            Event::Won(at) => self.burst(at, Color::RED, 30, rng),
        }
    }

    /// A bigger burst also flies further.
    fn burst(&mut self, center: Vec2, color: Color, count: u32, rng: &mut Rng) {
        for _ in 0..count {
            let upwards = Vec2::from_angle(rng.random_range(-PI..0.0));
            let velocity = upwards * count as f32 * rng.random_range(6.0..14.0);
            self.puffs.push(Puff {
                center,
                velocity,
                color,
                age: 0.0,
            });
        }
    }

    pub fn update(&mut self, dt: f32) {
        self.time += dt;
        let recovery = dt / SQUASH_TIME;
        self.squash -= self.squash.clamp(-recovery, recovery);
        for puff in &mut self.puffs {
            puff.center += puff.velocity * dt;
            puff.age += dt;
        }
        self.puffs.retain(|puff| puff.age < PUFF_LIFE);
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        for puff in &self.puffs {
            let radius = 7.0 * (1.0 - puff.age / PUFF_LIFE);
            canvas.fill_circle(camera.to_screen(puff.center), radius, puff.color);
        }
    }
}
