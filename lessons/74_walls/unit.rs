//! What the battle may ask of anything on the field.

use shared::sprite::{Actor, Response};
use shared::{Context, Vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Wall,
    Crate,
    Tank,
}

impl Kind {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Crate | Self::Tank)
    }
}

/// A method with a body is the default, for units that have nothing to add.
pub trait Unit: Actor {
    fn kind(&self) -> Kind;

    /// Decides what to do, before anything moves.
    fn think(&mut self, _ctx: &Context) {}

    /// It has taken `step`, and now touches `other`.
    fn on_collision(&mut self, _other: &mut dyn Unit, _step: Vec2) -> Response {
        Response::Allow
    }
}
