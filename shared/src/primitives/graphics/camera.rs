//! Which part of the world is on the screen.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::{Rng, RngExt};

use crate::basics::math;
use crate::primitives::time::timer::Timer;

/// A shaking camera leaps this often, in seconds, whatever the update rate.
const JOLT_TIME: f32 = 1.0 / 60.0;

/// A view of the world that can follow something, and can be shaken.
///
/// ```
/// use shared::{Camera, vec2};
///
/// let camera = Camera::at(vec2(500.0, 0.0));
/// assert_eq!(camera.to_screen(vec2(800.0, 300.0)), vec2(300.0, 300.0));
/// assert_eq!(camera.to_world(vec2(0.0, 0.0)), vec2(500.0, 0.0));
/// ```
#[derive(Debug, Clone)]
pub struct Camera {
    /// Where the camera is when nothing shakes it.
    rest: Vec2,
    shakes: Vec<Shake>,
    /// Which way it has been knocked: a point in a disc of radius 1.
    jolt: Vec2,
    jolt_timer: Timer,
}

#[derive(Debug, Clone)]
struct Shake {
    strength: f32,
    timer: Timer,
}

impl Camera {
    /// A still camera with `position` in the top-left corner of the screen.
    pub fn at(position: Vec2) -> Self {
        Self {
            rest: position,
            shakes: Vec::new(),
            jolt: Vec2::ZERO,
            jolt_timer: Timer::repeating(JOLT_TIME),
        }
    }

    /// The point of the world in the screen's top-left corner, shake included.
    pub fn position(&self) -> Vec2 {
        self.rest + self.jolt * self.strength()
    }

    /// Where on the screen a point of the world appears.
    pub fn to_screen(&self, world: Vec2) -> Vec2 {
        world - self.position()
    }

    /// Which point of the world is under a point of the screen.
    pub fn to_world(&self, screen: Vec2) -> Vec2 {
        screen + self.position()
    }

    /// Glides towards the position `goal`, closing 63% of the gap in every
    /// `lag` seconds. Call it in each update.
    pub fn follow(&mut self, goal: Vec2, lag: f32, dt: f32) {
        let gap_left = math::exp(-dt / lag);
        self.rest = goal + (self.rest - goal) * gap_left;
    }

    /// Shakes the view by up to `strength` pixels for `duration` seconds.
    /// While shakes overlap, the strongest is the one that is felt.
    pub fn shake(&mut self, strength: f32, duration: f32) {
        let timer = Timer::once(duration);
        self.shakes.push(Shake { strength, timer });
    }

    /// Lets `dt` seconds of shaking pass.
    pub fn update(&mut self, dt: f32, rng: &mut impl Rng) {
        self.shakes.retain_mut(|shake| shake.timer.tick(dt) == 0);
        if !self.shakes.is_empty() && self.jolt_timer.tick(dt) > 0 {
            self.jolt = point_in_disc(rng);
        }
    }

    fn strength(&self) -> f32 {
        let strengths = self.shakes.iter().map(|shake| shake.strength);
        strengths.fold(0.0, f32::max)
    }
}

impl Default for Camera {
    /// A still camera at (0, 0), where world and screen coordinates agree.
    fn default() -> Self {
        Self::at(Vec2::ZERO)
    }
}

/// Choosing `x` and `y` separately would fill a square, whose corners are
/// 1.41 from its centre.
fn point_in_disc(rng: &mut impl Rng) -> Vec2 {
    let direction = Vec2::from_angle(rng.random_range(0.0..TAU));
    // The root spreads the points evenly: most of a disc is near its rim.
    direction * rng.random::<f32>().sqrt()
}
