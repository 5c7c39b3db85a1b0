//! One list for everything that moves.

use glam::Vec2;

use super::actor::Actor;
use super::collision::Response;
use super::{Sprite, collision};
use crate::basics::color::Color;
use crate::primitives::graphics::canvas::Canvas;

/// Owns a game's actors, and moves, collides, draws and removes them.
///
/// `A` is what it holds: plain [`Sprite`]s, one type of [`Actor`], or a trait
/// object for a mixture.
///
/// ```
/// use shared::sprite::{Sprite, SpriteManager};
/// use shared::{Atlas, Color, Image, Vec2};
///
/// let card = Atlas::new(vec![Image::blank(8, 8, Color::CREAM)])?;
/// let mut table = SpriteManager::default();
/// table.add(Box::new(Sprite::new(&card, Vec2::ZERO).at_z(5)));
/// table.add(Box::new(Sprite::new(&card, Vec2::ZERO).at_z(2)));
/// assert_eq!(table.pick(Vec2::ZERO).map(|top| top.z), Some(5));
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug)]
pub struct SpriteManager<A: ?Sized = Sprite> {
    /// Oldest first.
    actors: Vec<Box<A>>,
}

impl<A: ?Sized> Default for SpriteManager<A> {
    fn default() -> Self {
        Self { actors: Vec::new() }
    }
}

impl<A: Actor + ?Sized> SpriteManager<A> {
    /// Takes charge of an actor.
    pub fn add(&mut self, actor: Box<A>) {
        self.actors.push(actor);
    }

    /// Drops every actor.
    pub fn clear(&mut self) {
        self.actors.clear();
    }

    /// The actors, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &A> {
        self.actors.iter().map(Box::as_ref)
    }

    /// The actors, oldest first, to be changed.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut A> {
        self.actors.iter_mut().map(Box::as_mut)
    }

    /// Moves and animates each sprite, then hands back those that have died.
    ///
    /// After each step of a moving sprite, `on_touch(mover, other, step)` hears
    /// of each sprite that it touches, until one has the step undone. A pair
    /// that goes on touching is reported again, even within one update.
    pub fn update(
        &mut self,
        dt: f32,
        mut on_touch: impl FnMut(&mut A, &mut A, Vec2) -> Response,
    ) -> Vec<Box<A>> {
        for index in 0..self.actors.len() {
            collision::travel(&mut self.actors, index, dt, &mut on_touch);
            let sprite = self.actors[index].sprite_mut();
            sprite.apply_bounds();
            sprite.animate(dt);
        }
        self.actors
            .extract_if(.., |actor| !actor.sprite().is_alive())
            .collect()
    }

    /// Draws the visible actors from the lowest `z` up, the newest on top among equals.
    pub fn draw(&self, canvas: &mut Canvas) {
        let visible = self.iter().filter(|actor| actor.sprite().is_visible());
        let mut layers: Vec<&A> = visible.collect();
        // This sort is stable: equals stay in the order in which they were added.
        layers.sort_by_key(|actor| actor.sprite().z);
        for actor in layers {
            actor.draw(canvas);
        }
    }

    /// The topmost visible actor whose rectangle holds `point`.
    pub fn pick(&mut self, point: Vec2) -> Option<&mut A> {
        self.iter_mut()
            .filter(|actor| actor.sprite().is_visible() && actor.sprite().rect.contains(point))
            // Among equals this gives the last, which is the one drawn on top.
            .max_by_key(|actor| actor.sprite().z)
    }

    /// Outlines every hitbox, for the inspector.
    pub fn draw_hitboxes(&self, canvas: &mut Canvas) {
        for actor in self.iter() {
            canvas.stroke_rect(actor.sprite().hitbox(), 2.0, Color::MAGENTA);
        }
    }
}
