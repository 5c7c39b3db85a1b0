//! Things that decide nothing, such as walls and crates.

use rand::RngExt;
use shared::sprite::{Actor, Sprite};

use crate::stage::{BELOW_TANKS, Stage};
use crate::unit::{Kind, Unit};

/// How often a smashed crate turns out to hold a repair kit.
const KIT_CHANCE: f64 = 0.35;
const KIT_FRAME_TIME: f32 = 0.09;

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
            if stage.ctx.rng.random_bool(KIT_CHANCE) {
                let kit = Sprite::new(&stage.art.kit, center).looping(KIT_FRAME_TIME);
                stage.add(Self::new(Kind::Kit, kit.at_z(BELOW_TANKS)));
            }
        }
    }
}
