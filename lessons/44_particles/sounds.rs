//! Every sound in the arena, decoded once.

use assets::brawler::SOUNDS;
use rand::seq::IndexedRandom;
use shared::{Context, Result, Sound};

use crate::shot::Shot;

/// An effect with one or more variants, so that it does not always sound the same.
pub struct Effect {
    variants: Vec<Sound>,
}

impl Effect {
    fn load(names: &[&str]) -> Result<Self> {
        let load = |name| Sound::load(&SOUNDS, &format!("{name}.wav"));
        let variants = names.iter().map(load).collect::<Result<_>>()?;
        Ok(Self { variants })
    }

    pub fn play(&self, ctx: &mut Context) {
        if let Some(sound) = self.variants.choose(&mut ctx.rng) {
            ctx.audio.play(sound);
        }
    }
}

pub struct Sounds {
    pea_shoot: Effect,
    pea_break: Effect,
    sun_throw: Effect,
    sun_explode: Effect,
    pea_special: Effect,
    /// For each pea of a volley after the first.
    pub volley_pop: Sound,
    sun_special: Effect,
    big_sun_explode: Effect,
    pub jump: Effect,
    pub land: Effect,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            pea_shoot: Effect::load(&["pea_shoot_1", "pea_shoot_2"])?,
            pea_break: Effect::load(&["pea_break_1", "pea_break_2", "pea_break_3"])?,
            sun_throw: Effect::load(&["sun_throw_1", "sun_throw_2"])?,
            sun_explode: Effect::load(&["sun_explode"])?,
            pea_special: Effect::load(&["pea_special"])?,
            volley_pop: Sound::load(&SOUNDS, "pea_shoot_2.wav")?,
            sun_special: Effect::load(&["sun_special"])?,
            big_sun_explode: Effect::load(&["big_sun_explode"])?,
            jump: Effect::load(&["jump"])?,
            land: Effect::load(&["land"])?,
        })
    }

    pub fn play_fired(&self, shot: Shot, ctx: &mut Context) {
        match shot {
            Shot::Pea => self.pea_shoot.play(ctx),
            Shot::Sun => self.sun_throw.play(ctx),
            Shot::VolleyPea => self.pea_special.play(ctx),
            Shot::BigSun => self.sun_special.play(ctx),
        }
    }

    pub fn play_hit(&self, shot: Shot, ctx: &mut Context) {
        match shot {
            Shot::Pea | Shot::VolleyPea => self.pea_break.play(ctx),
            Shot::Sun => self.sun_explode.play(ctx),
            Shot::BigSun => self.big_sun_explode.play(ctx),
        }
    }
}
