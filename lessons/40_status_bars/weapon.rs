//! When a fighter may fire, and what comes out.

use shared::Timer;

use crate::controls::Intent;
use crate::kind::Kind;
use crate::shot::Shot;

const COOLDOWN: f32 = 0.5;
pub const FULL_ENERGY: u32 = 100;

pub struct Weapon {
    pub energy: u32,
    attack: Shot,
    cooldown: Timer,
}

impl Weapon {
    pub fn new(kind: Kind) -> Self {
        let attack = match kind {
            Kind::Peashooter => Shot::Pea,
            Kind::Sunflower => Shot::Sun,
        };
        Self {
            energy: 0,
            attack,
            cooldown: Timer::spent(COOLDOWN),
        }
    }

    pub fn charge(&mut self, energy: u32) {
        self.energy = (self.energy + energy).min(FULL_ENERGY);
    }

    /// Returns what it fires in this update, if anything.
    pub fn update(&mut self, intent: Intent, dt: f32) -> Option<Shot> {
        self.cooldown.tick(dt);
        if intent.attack && self.cooldown.is_finished() {
            self.cooldown.restart();
            return Some(self.attack);
        }
        None
    }
}
