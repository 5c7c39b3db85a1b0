//! A spiked ball that rolls about until it finds the player, or is shot.

use shared::Vec2;
use shared::sprite::{Actor, BoundsAction, Response, Sprite};

use crate::FIELD;
use crate::art::Art;
use crate::stage::Stage;
use crate::unit::{Kind, Side, Unit};

/// In pixels a second.
const SPEED: f32 = 170.0;
const FRAME_TIME: f32 = 0.05;

pub struct Mine {
    sprite: Sprite,
}

impl Mine {
    pub fn new(art: &Art, center: Vec2, direction: Vec2) -> Self {
        let sprite = Sprite::new(&art.mine, center)
            .moving(direction * SPEED)
            .within(FIELD, BoundsAction::Bounce)
            .looping(FRAME_TIME);
        Self { sprite }
    }
}

impl Actor for Mine {
    fn sprite(&self) -> &Sprite {
        &self.sprite
    }

    fn sprite_mut(&mut self) -> &mut Sprite {
        &mut self.sprite
    }
}

impl Unit for Mine {
    fn kind(&self) -> Kind {
        Kind::Mine
    }

    fn on_collision(&mut self, other: &mut dyn Unit, step: Vec2, stage: &mut Stage) -> Response {
        if other.kind() == Kind::Tank(Side::Player) {
            other.hurt(stage);
            self.sprite.kill();
        } else if other.kind().is_solid() {
            return self.sprite.rebound(other.sprite(), step);
        }
        Response::Allow
    }

    fn on_removed(&self, stage: &mut Stage) {
        stage.ctx.audio.play(&stage.sounds.explode);
        stage.show_effect(&stage.art.explosion, self.sprite.rect.center());
    }
}
