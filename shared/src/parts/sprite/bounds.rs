//! The four things that a sprite can do at the edge of its world.

use glam::Vec2;

use super::Sprite;

/// What a sprite does at the edge of its bounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoundsAction {
    /// Stays inside, and loses all its velocity.
    Stop,
    /// Once wholly outside, comes in from the opposite edge.
    Wrap,
    /// Turns back along the axis on which it met the edge.
    Bounce,
    /// Once wholly outside, dies.
    Die,
}

impl Sprite {
    pub(super) fn apply_bounds(&mut self) {
        match self.bounds_action {
            BoundsAction::Stop => self.stop(),
            BoundsAction::Wrap => self.wrap(),
            BoundsAction::Bounce => self.bounce(),
            BoundsAction::Die if self.rect.overlaps(self.bounds) => {}
            BoundsAction::Die => self.kill(),
        }
    }

    /// The nearest position at which the whole sprite is inside.
    fn nearest_inside(&self) -> Vec2 {
        let last = self.bounds.position + self.bounds.size - self.rect.size;
        // Not `clamp`: a sprite bigger than its bounds has `last` before the first.
        self.rect.position.min(last).max(self.bounds.position)
    }

    fn stop(&mut self) {
        let inside = self.nearest_inside();
        if inside != self.rect.position {
            self.rect.position = inside;
            self.velocity = Vec2::ZERO;
        }
    }

    fn wrap(&mut self) {
        if !self.rect.overlaps(self.bounds) {
            // A lap runs from just out of sight on one side to the same on the other.
            let start = self.bounds.position - self.rect.size;
            let lap = self.bounds.size + self.rect.size;
            self.rect.position = start + (self.rect.position - start).rem_euclid(lap);
        }
    }

    fn bounce(&mut self) {
        let way_back = self.nearest_inside() - self.rect.position;
        for axis in 0..2 {
            if way_back[axis] != 0.0 {
                // Head inwards. Negating would turn back a sprite that already does.
                self.velocity[axis] = self.velocity[axis].copysign(way_back[axis]);
            }
        }
        // The distance that it went past the edge belongs to the return journey.
        self.rect.position += 2.0 * way_back;
        self.rect.position = self.nearest_inside();
    }
}
