//! Short-lived pictures that are only for show: dust, smoke and sparks.

use glam::{Vec2, vec2};

use crate::primitives::graphics::animation::Animation;
use crate::primitives::graphics::atlas::Atlas;
use crate::primitives::graphics::camera::Camera;
use crate::primitives::graphics::canvas::Canvas;
use crate::primitives::time::timer::Timer;

/// An animation that plays once, in the place where it was born.
#[derive(Debug, Clone)]
pub struct Particle {
    base: Vec2,
    animation: Animation,
}

impl Particle {
    /// `base` is the point of the world under the middle of its bottom edge.
    pub fn new(atlas: &Atlas, frame_time: f32, base: Vec2) -> Self {
        let animation = Animation::once(atlas, frame_time);
        Self { base, animation }
    }

    fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let frame = self.animation.frame();
        let corner = self.base - frame.size() * vec2(0.5, 1.0);
        canvas.through(camera).draw_image(frame, corner);
    }
}

/// All the particles in a world. Each is dropped when its animation ends.
///
/// ```
/// use shared::{Atlas, Color, Emitter, Image, Particles, vec2};
///
/// let smoke = Atlas::new(vec![Image::new(1, 1, &[Color::WHITE]); 4])?;
/// let mut chimney = Emitter::new(&smoke, 0.1, 0.5);
/// let mut particles = Particles::default();
///
/// chimney.update(0.5, vec2(80.0, 20.0), &mut particles);
/// assert_eq!(particles.count(), 1);
/// particles.update(0.4);
/// assert_eq!(particles.count(), 0);
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Particles {
    alive: Vec<Particle>,
}

impl Particles {
    /// Takes charge of one more.
    pub fn add(&mut self, particle: Particle) {
        self.alive.push(particle);
    }

    /// Lets `dt` seconds pass.
    pub fn update(&mut self, dt: f32) {
        for particle in &mut self.alive {
            particle.animation.update(dt);
        }
        self.alive
            .retain(|particle| !particle.animation.is_finished());
    }

    /// Paints them all, the newest on top.
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        for particle in &self.alive {
            particle.draw(canvas, camera);
        }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.alive.len()
    }
}

/// Makes particles at a steady rate, and keeps none of them.
#[derive(Debug, Clone)]
pub struct Emitter {
    atlas: Atlas,
    frame_time: f32,
    timer: Timer,
}

impl Emitter {
    /// Makes one every `period` seconds, to show each frame for `frame_time`.
    pub fn new(atlas: &Atlas, frame_time: f32, period: f32) -> Self {
        Self {
            atlas: atlas.clone(),
            frame_time,
            timer: Timer::repeating(period),
        }
    }

    /// Runs for `dt` seconds at `base`. To turn an emitter off, stop calling this.
    pub fn update(&mut self, dt: f32, base: Vec2, particles: &mut Particles) {
        for _ in 0..self.timer.tick(dt) {
            particles.add(Particle::new(&self.atlas, self.frame_time, base));
        }
    }
}
