//! Many boars, each running at its own pace.

use std::ops::Range;
use std::rc::Rc;

use rand::RngExt;
use shared::{Canvas, Result, Rng, Vec2, vec2};

use crate::animation::Animation;
use crate::atlas::{Atlas, Loader};

const FRAME_COUNT: u32 = 6;
const BOAR_WIDTH: f32 = 96.0;
/// In pixels a second.
const SPEEDS: Range<f32> = 90.0..220.0;
/// The values of `y` at which a boar may run.
const LANES: Range<f32> = 80.0..320.0;
/// The pixels that a boar travels for each picture.
const STEP_LENGTH: f32 = 8.0;
const BATCH: usize = 100;
/// Without sharing, this many boars need over 400 MB. That makes the point.
const MAX_BOARS: usize = 2000;
/// Boars run this far, mostly out of sight, before they come round again.
const LAP: f32 = 2400.0;

struct Boar {
    position: Vec2,
    speed: f32,
    animation: Animation,
}

pub struct Herd {
    boars: Vec<Boar>,
    atlas: Rc<Atlas>,
    pub sharing: bool,
    pub loader: Loader,
}

impl Herd {
    pub fn new() -> Result<Self> {
        let mut loader = Loader::default();
        Ok(Self {
            boars: Vec::new(),
            atlas: Rc::new(loader.load("boar", FRAME_COUNT)?),
            sharing: true,
            loader,
        })
    }

    pub fn spawn(&mut self, rng: &mut Rng) -> Result<()> {
        for _ in 0..BATCH.min(MAX_BOARS - self.count()) {
            let atlas = if self.sharing {
                Rc::clone(&self.atlas)
            } else {
                Rc::new(self.loader.load("boar", FRAME_COUNT)?)
            };
            let speed = rng.random_range(SPEEDS);
            self.boars.push(Boar {
                position: vec2(rng.random_range(0.0..LAP), rng.random_range(LANES)),
                speed,
                animation: Animation::looping(atlas, STEP_LENGTH / speed),
            });
        }
        // Those lower down are nearer, so they are drawn later.
        self.boars.sort_by_key(|boar| boar.position.y as i32);
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.boars.len()
    }

    pub fn update(&mut self, dt: f32) {
        for boar in &mut self.boars {
            boar.position.x = (boar.position.x + boar.speed * dt) % LAP;
            boar.animation.update(dt);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for boar in &self.boars {
            // A lap begins just out of sight, so that no boar pops into view.
            let corner = boar.position - vec2(BOAR_WIDTH, 0.0);
            canvas.draw_image(boar.animation.frame(), corner);
        }
    }
}
