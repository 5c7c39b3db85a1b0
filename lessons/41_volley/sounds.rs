//! Every sound in the arena, decoded once.

use assets::brawler::SOUNDS;
use rand::seq::IndexedRandom;
use shared::{Context, Result, Sound};

use crate::shot::Shot;

/// An effect with one or more takes, so that it does not wear on the ear.
pub struct Effect(Vec<Sound>);

impl Effect {
    fn load(names: &[&str]) -> Result<Self> {
        let load = |name| Sound::load(&SOUNDS, &format!("{name}.wav"));
        Ok(Self(names.iter().map(load).collect::<Result<_>>()?))
    }

    pub fn play(&self, ctx: &mut Context) {
        if let Some(take) = self.0.choose(&mut ctx.rng) {
            ctx.audio.play(take);
        }
    }
}

pub struct Sounds {
    pea_shoot: Effect,
    pea_break: Effect,
    sun_throw: Effect,
    sun_explode: Effect,
    pea_special: Effect,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            pea_shoot: Effect::load(&["pea_shoot_1", "pea_shoot_2"])?,
            pea_break: Effect::load(&["pea_break_1", "pea_break_2", "pea_break_3"])?,
            sun_throw: Effect::load(&["sun_throw_1", "sun_throw_2"])?,
            sun_explode: Effect::load(&["sun_explode"])?,
            pea_special: Effect::load(&["pea_special"])?,
        })
    }

    pub fn play_fired(&self, shot: Shot, ctx: &mut Context) {
        match shot {
            Shot::Pea => self.pea_shoot.play(ctx),
            Shot::Sun => self.sun_throw.play(ctx),
            // This one holds the pops of the whole volley.
            Shot::VolleyPea => self.pea_special.play(ctx),
        }
    }

    pub fn play_hit(&self, shot: Shot, ctx: &mut Context) {
        match shot {
            Shot::Pea | Shot::VolleyPea => self.pea_break.play(ctx),
            Shot::Sun => self.sun_explode.play(ctx),
        }
    }
}
