//! A battle that a test sets up and runs.

use shared::sprite::Sprite;
use shared::{Context, Vec2};

use crate::battle::Battle;
use crate::prop::Prop;
use crate::unit::{Kind, Unit};
use crate::waves::WAVE_COUNT;
use crate::{art, sounds};

pub struct Field {
    pub battle: Battle,
    pub ctx: Context,
}

impl Field {
    /// The battle as the game starts it.
    pub fn new(seed: u64) -> Self {
        Self {
            battle: Battle::new(art()),
            ctx: Context::new(seed, 100),
        }
    }

    /// Nothing is on it, and no wave will come.
    pub fn empty() -> Self {
        let mut field = Self::new(0);
        field.battle.sprites.clear();
        field.battle.waves.sent = WAVE_COUNT;
        field
    }

    pub fn add(&mut self, unit: impl Unit + 'static) {
        self.battle.sprites.add(Box::new(unit));
    }

    /// A prop of any kind, as big as a tile.
    pub fn add_prop(&mut self, kind: Kind, center: Vec2) {
        self.add(Prop::new(kind, Sprite::new(&art().wall, center)));
    }

    pub fn run(&mut self, seconds: f32) {
        for _ in 0..(seconds / self.ctx.dt).round() as u32 {
            self.battle.update(&mut self.ctx, art(), sounds(), true);
            self.ctx.input.end_update();
        }
    }

    pub fn all(&self, kind: Kind) -> Vec<&dyn Unit> {
        let units = self.battle.sprites.iter();
        units.filter(|unit| unit.kind() == kind).collect()
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.all(kind).len()
    }

    pub fn destroy(&mut self, kind: Kind) {
        for unit in self.battle.sprites.iter_mut() {
            if unit.kind() == kind {
                unit.sprite_mut().kill();
            }
        }
    }
}
