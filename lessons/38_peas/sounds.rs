//! Every sound in the arena, decoded once.

use assets::brawler::SOUNDS;
use rand::seq::IndexedRandom;
use shared::{Context, Result, Sound};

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
    pub pea_shoot: Effect,
    pub pea_break: Effect,
}

impl Sounds {
    pub fn load() -> Result<Self> {
        Ok(Self {
            pea_shoot: Effect::load(&["pea_shoot_1", "pea_shoot_2"])?,
            pea_break: Effect::load(&["pea_break_1", "pea_break_2", "pea_break_3"])?,
        })
    }
}
