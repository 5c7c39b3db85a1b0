//! What is life_left of a broken model: its own lines, flying apart and fading.

use std::ops::Range;

use rand::RngExt;
use shared::{Canvas, Color, Rng, Timer, Vec2};

use crate::field;
use crate::wireframe::{self, Pose};

/// In units. No part of any shard is further than this from its middle.
const REACH: f32 = 5.0;
/// In units a second.
const SPEEDS: Range<f32> = 6.0..24.0;
/// In radians a second.
const SPINS: Range<f32> = -7.0..7.0;
/// In seconds.
const LIFETIMES: Range<f32> = 0.5..1.1;

struct Shard {
    pose: Pose,
    /// From its middle to one end.
    half: Vec2,
    velocity: Vec2,
    spin: f32,
    color: Color,
    life: Timer,
}

#[derive(Default)]
pub struct Debris {
    shards: Vec<Shard>,
}

impl Debris {
    pub fn shatter(&mut self, model: &[Vec2], pose: Pose, color: Color, rng: &mut Rng) {
        for (index, &corner) in model.iter().enumerate() {
            let next = model[(index + 1) % model.len()];
            let center = pose.place(corner.midpoint(next));
            let outwards = (center - pose.center).normalize_or_zero();
            self.shards.push(Shard {
                pose: Pose { center, ..pose },
                half: (next - corner) / 2.0,
                velocity: outwards * rng.random_range(SPEEDS),
                spin: rng.random_range(SPINS),
                color,
                life: Timer::once(rng.random_range(LIFETIMES)),
            });
        }
    }

    pub fn update(&mut self, dt: f32) {
        self.shards.retain_mut(|shard| {
            shard.pose.center = field::wrap(shard.pose.center + shard.velocity * dt);
            shard.pose.angle += shard.spin * dt;
            shard.life.tick(dt);
            !shard.life.is_finished()
        });
    }

    pub fn count(&self) -> usize {
        self.shards.len()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for shard in &self.shards {
            let life_left = 1.0 - shard.life.progress();
            let half = shard.half * life_left;
            let color = shard.color.with_alpha((255.0 * life_left) as u8);
            for center in field::copies(shard.pose.center, REACH) {
                let pose = Pose {
                    center,
                    ..shard.pose
                };
                wireframe::draw_glowing_line(canvas, pose.place(-half), pose.place(half), color);
            }
        }
    }
}
