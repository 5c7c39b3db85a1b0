//! Sparks, a trail and a flash. No rule depends on them.

use std::f32::consts::TAU;

use rand::RngExt;
use shared::{Canvas, Color, Rng, Vec2};

use crate::ball::{Ball, RADIUS};
use crate::court::Event;
use crate::view::color_of;

/// In seconds.
const SPARK_LIFE: f32 = 0.4;
const FLASH_TIME: f32 = 0.3;
const HIT_SPARKS: u32 = 14;
const POINT_SPARKS: u32 = 50;

/// A dot that shrinks and fades. The trail is made of sparks that stand still.
struct Spark {
    center: Vec2,
    velocity: Vec2,
    radius: f32,
    color: Color,
    age: f32,
}

pub struct Effects {
    sparks: Vec<Spark>,
    /// The colour of whoever last hit the ball, or scored.
    color: Color,
    flash_left: f32,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            sparks: Vec::new(),
            color: Color::CREAM,
            flash_left: 0.0,
        }
    }
}

impl Effects {
    pub fn show(&mut self, event: Event, rng: &mut Rng) {
        match event {
            Event::Hit { by, at } => {
                self.color = color_of(by);
                self.burst(at, HIT_SPARKS, rng);
            }
            Event::Point { to, at } => {
                self.color = color_of(to);
                self.flash_left = FLASH_TIME;
                self.burst(at, POINT_SPARKS, rng);
            }
        }
    }

    fn burst(&mut self, center: Vec2, count: u32, rng: &mut Rng) {
        for _ in 0..count {
            let direction = Vec2::from_angle(rng.random_range(0.0..TAU));
            let velocity = direction * rng.random_range(80.0..420.0);
            self.add(center, velocity, rng.random_range(3.0..6.0));
        }
    }

    fn add(&mut self, center: Vec2, velocity: Vec2, radius: f32) {
        self.sparks.push(Spark {
            center,
            velocity,
            radius,
            color: self.color,
            age: 0.0,
        });
    }

    pub fn update(&mut self, ball: &Ball, dt: f32) {
        if ball.velocity != Vec2::ZERO {
            self.add(ball.center, Vec2::ZERO, RADIUS);
        }
        for spark in &mut self.sparks {
            spark.center += spark.velocity * dt;
            spark.age += dt;
        }
        self.sparks.retain(|spark| spark.age < SPARK_LIFE);
        self.flash_left = (self.flash_left - dt).max(0.0);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for spark in &self.sparks {
            let left = 1.0 - spark.age / SPARK_LIFE;
            let color = spark.color.with_alpha((220.0 * left) as u8);
            canvas.fill_circle(spark.center, spark.radius * left, color);
        }
        if self.flash_left > 0.0 {
            let alpha = 60.0 * self.flash_left / FLASH_TIME;
            canvas.fill_rect(canvas.bounds(), self.color.with_alpha(alpha as u8));
        }
    }
}
