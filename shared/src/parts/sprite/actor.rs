//! How a game's own types join the engine.

use super::Sprite;
use crate::primitives::graphics::canvas::Canvas;

/// Anything with a [`Sprite`] inside, and so anything that a manager can hold.
pub trait Actor {
    /// The sprite that says where it is.
    fn sprite(&self) -> &Sprite;

    /// The same sprite, for the manager to move.
    fn sprite_mut(&mut self) -> &mut Sprite;

    /// Draws it. Replace this to draw more than one frame. The manager calls
    /// it only while the sprite is visible, so every part hides together.
    fn draw(&self, canvas: &mut Canvas) {
        self.sprite().draw(canvas);
    }
}

impl Actor for Sprite {
    fn sprite(&self) -> &Sprite {
        self
    }

    fn sprite_mut(&mut self) -> &mut Sprite {
        self
    }
}
