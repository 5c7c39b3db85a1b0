//! One of the herd.

use std::ops::Range;

use rand::RngExt;
use shared::{Animation, Atlas, Canvas, Rect, Rng, Vec2};

const SIZE: f32 = 96.0;
/// The values of `y` at which a boar may run.
const LANES: Range<f32> = 100.0..540.0;
/// In pixels a second.
const SPEEDS: Range<f32> = 200.0..450.0;
/// A boar that passes this `x` has got away.
const RIGHT_EDGE: f32 = 1280.0;
const PUFF_FRAME_TIME: f32 = 0.07;

#[derive(PartialEq)]
enum State {
    Running,
    Smoking,
    Gone,
}

pub struct Boar {
    body: Rect,
    speed: f32,
    animation: Animation,
    state: State,
}

impl Boar {
    pub fn new(run: &Animation, rng: &mut Rng) -> Self {
        Self {
            body: Rect::new(-SIZE, rng.random_range(LANES), SIZE, SIZE),
            speed: rng.random_range(SPEEDS),
            animation: run.clone(),
            state: State::Running,
        }
    }

    pub fn is_hit_by(&self, click: Vec2) -> bool {
        self.state == State::Running && self.body.contains(click)
    }

    pub fn shoo(&mut self, puff: &Atlas) {
        self.state = State::Smoking;
        self.animation = Animation::once(puff, PUFF_FRAME_TIME);
    }

    pub fn is_smoking(&self) -> bool {
        self.state == State::Smoking
    }

    pub fn update(&mut self, dt: f32) {
        if self.state == State::Running {
            self.body.position.x += self.speed * dt;
        }
        // Only the smoke ends: a looping animation never says `true`.
        if self.animation.update(dt) {
            self.state = State::Gone;
        }
    }

    pub fn is_gone(&self) -> bool {
        self.state == State::Gone || self.body.left() > RIGHT_EDGE
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(self.animation.frame(), self.body.position);
    }
}
