//! A list of things that come, move and go, written once for all of them.

use shared::Canvas;

/// What a [`Group`] needs of its members.
pub trait Actor {
    fn step(&mut self, dt: f32);
    fn is_gone(&self) -> bool;
    fn draw(&self, canvas: &mut Canvas);
}

pub struct Group<T> {
    pub members: Vec<T>,
}

impl<T: Actor> Group<T> {
    pub fn new() -> Self {
        Self {
            members: Vec::new(),
        }
    }

    /// Moves every member on, and drops those that have gone.
    pub fn step(&mut self, dt: f32) {
        self.members.retain_mut(|member| {
            member.step(dt);
            !member.is_gone()
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for member in &self.members {
            member.draw(canvas);
        }
    }
}
