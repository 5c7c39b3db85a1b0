//! A small sprite engine: the chores that every game so far did for itself.
//!
//! A [`Sprite`] is a moving picture that knows what to do at the edge of its
//! world. A [`SpriteManager`] moves, collides, draws and removes any number of
//! them, or of any [`Actor`] that has one inside. [`LifeCycle`] says when.
//!
//! ```
//! use shared::sprite::{BoundsAction, Response, Sprite, SpriteManager};
//! use shared::{Atlas, Color, Image, Rect, vec2};
//!
//! let frames = Atlas::from_strip(&Image::blank(10, 20, Color::RED), 2)?;
//! let shell = Sprite::new(&frames, vec2(50.0, 50.0))
//!     .moving(vec2(100.0, 0.0))
//!     .within(Rect::new(0.0, 0.0, 100.0, 100.0), BoundsAction::Die);
//!
//! let mut sprites = SpriteManager::default();
//! sprites.add(Box::new(shell));
//! let gone = sprites.update(1.0, |_mover, _other, _step| Response::Allow);
//! assert_eq!(gone.len(), 1);
//! # Ok::<(), shared::Error>(())
//! ```

mod actor;
mod bounds;
mod collision;
mod life_cycle;
mod manager;

pub use actor::Actor;
pub use bounds::BoundsAction;
pub use collision::Response;
pub use life_cycle::LifeCycle;
pub use manager::SpriteManager;

use glam::Vec2;

use crate::basics::rect::Rect;
use crate::primitives::graphics::animation::Animation;
use crate::primitives::graphics::atlas::Atlas;
use crate::primitives::graphics::canvas::Canvas;

/// The bounds of a sprite that has not been given any.
const EVERYWHERE: Rect = Rect::new(-1e6, -1e6, 2e6, 2e6);

/// A picture with a place, a velocity and a rule for the edge of its world.
#[derive(Debug, Clone)]
pub struct Sprite {
    /// Where it is. The size is that of one frame.
    pub rect: Rect,
    /// In pixels a second.
    pub velocity: Vec2,
    /// A sprite with a higher `z` is drawn over one with a lower.
    pub z: i32,
    /// Its world.
    pub bounds: Rect,
    /// What it does at the edge of `bounds`.
    pub bounds_action: BoundsAction,
    /// A hidden sprite is neither drawn nor picked, but moves and collides.
    pub hidden: bool,
    /// Which frame shows. An animation sets this; without one, the game may.
    pub frame: usize,
    frames: Atlas,
    animation: Option<Animation>,
    alive: bool,
}

impl Sprite {
    /// A still sprite, showing its first frame, with its middle at `center`.
    pub fn new(frames: &Atlas, center: Vec2) -> Self {
        Self {
            rect: Rect::centered(center, frames.frames()[0].size()),
            velocity: Vec2::ZERO,
            z: 0,
            bounds: EVERYWHERE,
            bounds_action: BoundsAction::Die,
            hidden: false,
            frame: 0,
            frames: frames.clone(),
            animation: None,
            alive: true,
        }
    }

    /// The same sprite, with this velocity.
    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    /// The same sprite, in this layer.
    pub fn at_z(self, z: i32) -> Self {
        Self { z, ..self }
    }

    /// The same sprite, with a world and a rule for its edge.
    pub fn within(mut self, bounds: Rect, action: BoundsAction) -> Self {
        (self.bounds, self.bounds_action) = (bounds, action);
        self
    }

    /// The same sprite, going round its frames for ever.
    pub fn looping(mut self, frame_time: f32) -> Self {
        self.animation = Some(Animation::looping(&self.frames, frame_time));
        self
    }

    /// The same sprite, dying when it has shown each frame once.
    pub fn once(mut self, frame_time: f32) -> Self {
        self.animation = Some(Animation::once(&self.frames, frame_time));
        self
    }

    /// Marks it for removal. From now on it is not drawn, and touches nothing.
    pub fn kill(&mut self) {
        self.alive = false;
    }

    /// Whether it has yet to die.
    pub fn is_alive(&self) -> bool {
        self.alive
    }

    /// Whether it is alive and not hidden.
    pub fn is_visible(&self) -> bool {
        self.alive && !self.hidden
    }

    /// Lets `dt` seconds pass for a sprite on its own, with nothing to run into.
    pub fn update(&mut self, dt: f32) {
        self.rect.position += self.velocity * dt;
        self.apply_bounds();
        self.animate(dt);
    }

    /// Draws its frame, if it is visible. Frame numbers past the last start again.
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.is_visible() {
            let frames = self.frames.frames();
            canvas.draw_image(&frames[self.frame % frames.len()], self.rect.position);
        }
    }

    fn animate(&mut self, dt: f32) {
        if let Some(animation) = &mut self.animation {
            let ended = animation.update(dt);
            self.frame = animation.index();
            if ended {
                self.kill();
            }
        }
    }
}
