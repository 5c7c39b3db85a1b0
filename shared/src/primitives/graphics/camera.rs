//! Which part of the world is on the screen.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2};
use rand::{Rng, RngExt};

use crate::basics::math;
use crate::basics::rect::Rect;
use crate::primitives::time::timer::Timer;

/// A shaking camera leaps this often, in seconds, whatever the update rate.
const JOLT_TIME: f32 = 1.0 / 60.0;
/// The camera zooms in, or out, by this many times at most.
const MAX_ZOOM: f32 = 1000.0;

/// A view of the world that can follow something, zoom, and be shaken.
/// [`Canvas::through`](crate::Canvas::through) draws what it sees.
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
    zoom: f32,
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
            zoom: 1.0,
            shakes: Vec::new(),
            jolt: Vec2::ZERO,
            jolt_timer: Timer::repeating(JOLT_TIME),
        }
    }

    /// The point of the world in the screen's top-left corner, shake included.
    pub fn position(&self) -> Vec2 {
        self.rest + self.jolt * self.strength() / self.zoom
    }

    /// How many pixels of the screen one unit of the world takes. It starts at 1.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Makes the world look `zoom` times its size, from 0.001 to 1000. The
    /// screen's top-left corner stays where it is. NaN changes nothing.
    pub fn set_zoom(&mut self, zoom: f32) {
        if !zoom.is_nan() {
            self.zoom = zoom.clamp(1.0 / MAX_ZOOM, MAX_ZOOM);
        }
    }

    /// Sets the zoom, and keeps in place what is under a point of the screen,
    /// such as its middle or the mouse.
    pub fn zoom_at(&mut self, screen: Vec2, zoom: f32) {
        let before = screen / self.zoom;
        self.set_zoom(zoom);
        self.rest += before - screen / self.zoom;
    }

    /// Jumps, so that a point of the world is in the middle of the screen.
    pub fn center_on(&mut self, world: Vec2, screen_size: Vec2) {
        self.rest = self.corner_for(world, screen_size);
    }

    /// The position that has a point of the world in the middle of the screen.
    /// Give it to [`Camera::follow`].
    pub fn corner_for(&self, world: Vec2, screen_size: Vec2) -> Vec2 {
        world - screen_size / self.zoom / 2.0
    }

    /// Moves as little as it can to show nothing outside `level`. A level that
    /// is smaller than the screen is put in the middle.
    pub fn keep_inside(&mut self, level: Rect, screen_size: Vec2) {
        let spare = level.size - screen_size / self.zoom;
        let first = level.position + spare.min(Vec2::ZERO) / 2.0;
        self.rest = self.rest.max(first).min(first + spare.max(Vec2::ZERO));
    }

    /// The part of the world that is on the screen.
    pub fn visible(&self, screen_size: Vec2) -> Rect {
        Rect::at(self.position(), screen_size / self.zoom)
    }

    /// Where on the screen a point of the world appears.
    pub fn to_screen(&self, world: Vec2) -> Vec2 {
        (world - self.position()) * self.zoom
    }

    /// `to_screen` with more digits, for the edges of pictures.
    pub(crate) fn to_screen_exactly(&self, world: DVec2) -> DVec2 {
        (world - self.position().as_dvec2()) * f64::from(self.zoom)
    }

    /// Which point of the world is under a point of the screen.
    pub fn to_world(&self, screen: Vec2) -> Vec2 {
        screen / self.zoom + self.position()
    }

    /// Glides towards the position `goal`, closing 63% of the gap in every
    /// `lag` seconds. Call it in each update.
    pub fn follow(&mut self, goal: Vec2, lag: f32, dt: f32) {
        let gap_left = math::exp(-dt / lag);
        self.rest = goal + (self.rest - goal) * gap_left;
    }

    /// Shakes the view by up to `strength` pixels of the screen for `duration`
    /// seconds. While shakes overlap, the strongest is the one that is felt.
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
