//! Things that decide nothing, such as walls and crates.

use shared::sprite::{Actor, Sprite};

use crate::stage::Stage;
use crate::unit::{Kind, Unit};

pub struct Prop {
    kind: Kind,
    sprite: Sprite,
}

impl Prop {
    pub fn new(kind: Kind, sprite: Sprite) -> Self {
        Self { kind, sprite }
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

impl Unit for Prop {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn on_removed(&self, stage: &mut Stage) {
        if self.kind == Kind::Crate {
            let center = self.sprite.rect.center();
            stage.ctx.audio.play(&stage.sounds.hit);
            stage.show_effect(&stage.art.smoke, center);
        }
    }
}
