//! Chips of brick, a trail, a squash and a shake. No rule depends on them.

use std::f32::consts::TAU;

use rand::RngExt;
use shared::{Camera, Canvas, Color, Context, Rect, Rng, Vec2};

use crate::arena::{Arena, Event, State};
use crate::ball::RADIUS;
use crate::view::color_of;
use crate::wall::Kind;

/// In seconds.
const CHIP_LIFE: f32 = 0.7;
const TRAIL_LIFE: f32 = 0.2;
const SQUASH_TIME: f32 = 0.2;
const CHIPS: u32 = 12;
const GRAVITY: f32 = 700.0;

struct Chip {
    center: Vec2,
    velocity: Vec2,
    color: Color,
    age: f32,
}

struct TrailDot {
    center: Vec2,
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    chips: Vec<Chip>,
    trail: Vec<TrailDot>,
    /// 1 when the ball has just hit the paddle, and falling to 0.
    pub squash: f32,
    pub camera: Camera,
}

impl Effects {
    pub fn show(&mut self, event: Event, rng: &mut Rng) {
        match event {
            Event::PaddleHit => self.squash = 1.0,
            Event::Broke(brick) => {
                self.burst(brick.rect.center(), color_of(&brick), rng);
                if brick.kind == Kind::Bomb {
                    self.camera.shake(9.0, 0.4);
                }
            }
            Event::Lost(center) => {
                self.burst(center, Color::WHITE, rng);
                self.camera.shake(6.0, 0.25);
            }
            Event::BrickHit | Event::Cleared => {}
        }
    }

    fn burst(&mut self, center: Vec2, color: Color, rng: &mut Rng) {
        for _ in 0..CHIPS {
            let direction = Vec2::from_angle(rng.random_range(0.0..TAU));
            let velocity = direction * rng.random_range(60.0..260.0);
            self.chips.push(Chip {
                center,
                velocity,
                color,
                age: 0.0,
            });
        }
    }

    pub fn update(&mut self, arena: &Arena, ctx: &mut Context) {
        for chip in &mut self.chips {
            chip.velocity.y += GRAVITY * ctx.dt;
            chip.center += chip.velocity * ctx.dt;
            chip.age += ctx.dt;
        }
        self.chips.retain(|chip| chip.age < CHIP_LIFE);
        if arena.state == State::Playing {
            self.trail.push(TrailDot {
                center: arena.ball.center,
                age: 0.0,
            });
        }
        for dot in &mut self.trail {
            dot.age += ctx.dt;
        }
        self.trail.retain(|dot| dot.age < TRAIL_LIFE);
        self.squash = (self.squash - ctx.dt / SQUASH_TIME).max(0.0);
        self.camera.update(ctx.dt, &mut ctx.rng);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for dot in &self.trail {
            let radius = RADIUS * (1.0 - dot.age / TRAIL_LIFE);
            canvas.fill_circle(
                self.camera.to_screen(dot.center),
                radius,
                Color::CREAM.with_alpha(90),
            );
        }
        for chip in &self.chips {
            let size = Vec2::splat(10.0 * (1.0 - chip.age / CHIP_LIFE));
            canvas.fill_rect(
                Rect::centered(self.camera.to_screen(chip.center), size),
                chip.color,
            );
        }
    }
}
