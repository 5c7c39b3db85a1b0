//! Things that decide nothing, such as walls and crates.

use shared::sprite::{Actor, Sprite};

use crate::unit::Kind;

pub struct Prop {
    kind: Kind,
    sprite: Sprite,
}

impl Prop {
    pub fn new(kind: Kind, sprite: Sprite) -> Self {
        Self { kind, sprite }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }
}

impl Actor for Prop {
    fn sprite(&self) -> &Sprite {
        &self.sprite
    }

    fn sprite_mut(&mut self) -> &mut Sprite {
        &mut self.sprite
    }
}
