//! What a unit can reach while the manager has the others borrowed.

use shared::sprite::Sprite;
use shared::{Atlas, Context, Vec2};

use crate::art::Art;
use crate::prop::Prop;
use crate::sounds::Sounds;
use crate::unit::{Kind, Unit};

/// Layers. Walls, crates and tanks are at 0.
pub const GROUND: i32 = -2;
pub const BELOW_TANKS: i32 = -1;
const ABOVE_TANKS: i32 = 1;

const EFFECT_FRAME_TIME: f32 = 0.05;

pub struct Stage<'a> {
    pub ctx: &'a mut Context,
    pub art: &'a Art,
    pub sounds: &'a Sounds,
    /// The middle of the player's tank.
    pub target: Vec2,
    pub player_can_fire: bool,
    /// Units that join the battle at the end of this update.
    pub new_units: Vec<Box<dyn Unit>>,
}

impl Stage<'_> {
    pub fn add(&mut self, unit: impl Unit + 'static) {
        self.new_units.push(Box::new(unit));
    }

    /// Plays an animation once, over the fighting.
    pub fn show_effect(&mut self, effect: &Atlas, center: Vec2) {
        let sprite = Sprite::new(effect, center).once(EFFECT_FRAME_TIME);
        self.add(Prop::new(Kind::Scenery, sprite.at_z(ABOVE_TANKS)));
    }
}
