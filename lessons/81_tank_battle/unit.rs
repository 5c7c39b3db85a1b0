//! What the battle may ask of anything on the field.

use shared::Vec2;
use shared::sprite::{Actor, Response};

use crate::stage::Stage;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Player,
    Enemy,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Wall,
    Crate,
    Tank(Side),
    Shell(Side),
    Mine,
    Kit,
    /// Only for show: nothing runs into it.
    Scenery,
}

impl Kind {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Crate | Self::Tank(_))
    }
}

/// A method with a body is the default, for units that have nothing to add.
pub trait Unit: Actor {
    fn kind(&self) -> Kind;

    /// Decides what to do, before anything moves.
    fn think(&mut self, _stage: &mut Stage) {}

    /// It has taken `step`, and now touches `other`.
    fn on_collision(&mut self, _other: &mut dyn Unit, _step: Vec2, _stage: &mut Stage) -> Response {
        Response::Allow
    }

    /// The manager has removed it.
    fn on_removed(&self, _stage: &mut Stage) {}

    /// Something has hit it. Most things take only one hit.
    fn hurt(&mut self, _stage: &mut Stage) {
        self.sprite_mut().kill();
    }

    /// How many more hits it can take.
    fn health(&self) -> u32 {
        1
    }
}
