//! Moving one sprite among the others, and taking a move back.

use glam::Vec2;

use super::Sprite;
use super::actor::Actor;
use crate::basics::rect::Rect;

/// The longest step, in pixels. Anything thicker cannot be jumped over.
const MAX_STEP: f32 = 8.0;
/// An absurd velocity takes longer steps, and not for ever.
const MAX_STEPS: f32 = 256.0;

/// The game's answer when it hears that one sprite has run into another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Response {
    /// The step stands, and the two overlap.
    Allow,
    /// The mover goes back to where it was, unless it was on its way out.
    Undo,
}

impl Sprite {
    /// The part that collides: its rectangle, less a twelfth on each side.
    pub fn hitbox(&self) -> Rect {
        let inset = self.rect.size / 12.0;
        Rect::at(self.rect.position + inset, self.rect.size - 2.0 * inset)
    }

    /// Whether both are alive and their hitboxes overlap.
    pub fn touches(&self, other: &Self) -> bool {
        self.alive && other.alive && self.hitbox().overlaps(other.hitbox())
    }

    /// The answer for a sprite that bounces off `other`: it turns back along
    /// the `step` that it has just taken, unless that step was a way out.
    pub fn rebound(&mut self, other: &Self, step: Vec2) -> Response {
        if self.stepped_towards(other, step) {
            self.velocity = self.velocity.reflect(step.normalize());
        }
        Response::Undo
    }

    /// Whether the step just taken led into `other`. One that leads out is never
    /// undone, or sprites that began by overlapping would be stuck for ever.
    fn stepped_towards(&self, other: &Self, step: Vec2) -> bool {
        let from = self.rect.center() - step;
        step.dot(other.rect.center() - from) > 0.0
    }
}

/// Moves `actors[index]` for `dt` seconds, in short steps along one axis at a
/// time. So it cannot jump a wall, and slides along one that it meets aslant.
pub(super) fn travel<A: Actor + ?Sized>(
    actors: &mut [Box<A>],
    index: usize,
    dt: f32,
    on_touch: &mut impl FnMut(&mut A, &mut A, Vec2) -> Response,
) {
    let distance = actors[index].sprite().velocity.length() * dt;
    let steps = (distance / MAX_STEP).ceil().min(MAX_STEPS);
    for _ in 0..steps as u32 {
        for axis in [Vec2::X, Vec2::Y] {
            // Read afresh, as the game may have turned it round.
            let step = actors[index].sprite().velocity * axis * dt / steps;
            if step != Vec2::ZERO {
                take_step(actors, index, step, on_touch);
            }
        }
    }
}

fn take_step<A: Actor + ?Sized>(
    actors: &mut [Box<A>],
    index: usize,
    step: Vec2,
    on_touch: &mut impl FnMut(&mut A, &mut A, Vec2) -> Response,
) {
    // Two `&mut` into one list are allowed once it is split into separate parts.
    let (earlier, rest) = actors.split_at_mut(index);
    let Some((mover, later)) = rest.split_first_mut() else {
        return;
    };
    let before = mover.sprite().rect;
    mover.sprite_mut().rect.position += step;

    for other in earlier.iter_mut().chain(later) {
        if mover.sprite().touches(other.sprite())
            && on_touch(mover, other, step) == Response::Undo
            && mover.sprite().stepped_towards(other.sprite(), step)
        {
            mover.sprite_mut().rect = before;
            return;
        }
    }
}
