//! When a fighter may fire, and what comes out.

use shared::{Context, Timer};

use crate::controls::Intent;
use crate::kind::Kind;
use crate::shot::Shot;
use crate::sounds::Sounds;

const COOLDOWN: f32 = 0.5;
const VOLLEY_CAST_TIME: f32 = 2.5;
const BIG_SUN_CAST_TIME: f32 = 0.9;
pub const VOLLEY_PERIOD: f32 = 0.1;
pub const FULL_ENERGY: u32 = 100;

pub struct Weapon {
    pub energy: u32,
    attack: Shot,
    special: Shot,
    cooldown: Timer,
    /// Runs for as long as a special lasts.
    cast: Timer,
    volley: Timer,
}

impl Weapon {
    pub fn new(kind: Kind) -> Self {
        let (attack, special, cast_time) = match kind {
            Kind::Peashooter => (Shot::Pea, Shot::VolleyPea, VOLLEY_CAST_TIME),
            Kind::Sunflower => (Shot::Sun, Shot::BigSun, BIG_SUN_CAST_TIME),
        };
        Self {
            energy: 0,
            attack,
            special,
            cooldown: Timer::spent(COOLDOWN),
            cast: Timer::spent(cast_time),
            volley: Timer::repeating(VOLLEY_PERIOD),
        }
    }

    pub fn charge(&mut self, energy: u32) {
        self.energy = (self.energy + energy).min(FULL_ENERGY);
    }

    pub fn is_casting(&self) -> bool {
        !self.cast.is_finished()
    }

    /// Returns what it fires in this update, if anything.
    pub fn update(&mut self, intent: Intent, ctx: &mut Context, sounds: &Sounds) -> Option<Shot> {
        self.cooldown.tick(ctx.dt);
        self.cast.tick(ctx.dt);
        if self.is_casting() {
            // No update is longer than the period, so at most one pea is due.
            let pea_is_due = self.special == Shot::VolleyPea && self.volley.tick(ctx.dt) > 0;
            if pea_is_due {
                ctx.audio.play(&sounds.volley_pop);
                return Some(Shot::VolleyPea);
            }
            return None;
        }
        if intent.special && self.energy == FULL_ENERGY {
            self.energy = 0;
            self.cast.restart();
            self.volley.restart();
            sounds.play_fired(self.special, ctx);
            return Some(self.special);
        }
        if intent.attack && self.cooldown.is_finished() {
            self.cooldown.restart();
            sounds.play_fired(self.attack, ctx);
            return Some(self.attack);
        }
        None
    }
}
