//! What a gun fires.

use shared::Vec2;
use shared::sprite::{Actor, BoundsAction, Response, Sprite};

use crate::SCREEN;
use crate::art::Art;
use crate::stage::{BELOW_TANKS, Stage};
use crate::unit::{Kind, Unit};

pub struct Shell {
    sprite: Sprite,
    can_ricochet: bool,
}

impl Shell {
    pub fn new(art: &Art, center: Vec2, velocity: Vec2) -> Self {
        let sprite = Sprite::new(&art.shells, center)
            .moving(velocity)
            .within(SCREEN, BoundsAction::Die)
            .at_z(BELOW_TANKS);
        Self {
            sprite,
            can_ricochet: true,
        }
    }
}

impl Actor for Shell {
    fn sprite(&self) -> &Sprite {
        &self.sprite
    }

    fn sprite_mut(&mut self) -> &mut Sprite {
        &mut self.sprite
    }
}

impl Unit for Shell {
    fn kind(&self) -> Kind {
        Kind::Shell
    }

    fn on_collision(&mut self, other: &mut dyn Unit, step: Vec2, stage: &mut Stage) -> Response {
        match other.kind() {
            Kind::Wall if self.can_ricochet => {
                self.can_ricochet = false;
                stage.ctx.audio.play(&stage.sounds.ricochet);
                return self.sprite.rebound(other.sprite(), step);
            }
            Kind::Wall => {}
            Kind::Crate => other.hurt(stage),
            // It starts inside the tank, and harmless there until it has bounced.
            Kind::Tank if !self.can_ricochet => other.hurt(stage),
            _ => return Response::Allow,
        }
        self.sprite.kill();
        Response::Undo
    }

    fn on_removed(&self, stage: &mut Stage) {
        stage.show_effect(&stage.art.spark, self.sprite.rect.center());
    }
}
