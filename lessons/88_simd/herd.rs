//! Boars, all running one way.

use rand::RngExt;
use shared::{Rng, Vec2, vec2};

/// Where the boars' centres may be. They come round again out of sight.
const FIELD: Vec2 = vec2(1400.0, 720.0);
const OUT_OF_SIGHT: f32 = 60.0;
/// A boar shows its next frame each time it has run this far.
const STRIDE: f32 = 8.0;
/// This many boars fill the meadow. Any more must run on the others' backs.
const LAYER: usize = 500;

struct Boar {
    position: Vec2,
    speed: f32,
}

pub struct Pose {
    pub center: Vec2,
    /// How many strides it has run. This chooses its frame.
    pub strides: usize,
}

#[derive(Default)]
pub struct Herd {
    /// Layer upon layer, and in each the lower boars come later, being nearer.
    boars: Vec<Boar>,
}

impl Herd {
    pub fn count(&self) -> usize {
        self.boars.len()
    }

    /// Swaps the boars for `count` new ones, unless there are that many already.
    pub fn resize(&mut self, count: usize, rng: &mut Rng) {
        if count != self.count() {
            let layer = count.min(LAYER);
            let boar = |number| Boar {
                position: FIELD * vec2(rng.random(), (number % layer) as f32 / layer as f32),
                speed: rng.random_range(90.0..220.0),
            };
            self.boars = (0..count).map(boar).collect();
        }
    }

    pub fn update(&mut self, dt: f32) {
        for boar in &mut self.boars {
            boar.position.x += boar.speed * dt;
            if boar.position.x >= FIELD.x {
                boar.position.x -= FIELD.x;
            }
        }
    }

    /// Each boar's pose, from back to front.
    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        self.boars.iter().map(|boar| {
            let center = boar.position - vec2(OUT_OF_SIGHT, 0.0);
            let strides = (boar.position.x / STRIDE) as usize;
            Pose { center, strides }
        })
    }
}
