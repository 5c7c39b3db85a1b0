//! A match that a test can play without a window or keys.

use shared::{Context, Cue, vec2};

use crate::arena::Arena;
use crate::art::Art;
use crate::bullet::Bullet;
use crate::controls::Intent;
use crate::kind::Kind::{self, Peashooter, Sunflower};
use crate::player::Player;
use crate::shot::Shot;
use crate::sounds::Sounds;

pub const PAIRINGS: [[Kind; 2]; 4] = [
    [Peashooter, Peashooter],
    [Peashooter, Sunflower],
    [Sunflower, Peashooter],
    [Sunflower, Sunflower],
];

/// An arena, with all that it needs to run.
pub struct Match {
    pub arena: Arena,
    pub ctx: Context,
    pub art: Art,
    sounds: Sounds,
}

impl Match {
    pub fn new(kinds: [Kind; 2], hz: u32) -> Self {
        let art = Art::load().unwrap();
        Self {
            arena: Arena::new(kinds, &art),
            ctx: Context::new(0, hz),
            art,
            sounds: Sounds::load().unwrap(),
        }
    }

    /// Two peashooters on the island, facing each other `gap` pixels apart.
    pub fn face_off(gap: f32, hz: u32) -> Self {
        let mut game = Self::new([Peashooter; 2], hz);
        game.arena.fighters[Player::One].body.feet = vec2(300.0, 515.0);
        game.arena.fighters[Player::Two].body.feet = vec2(300.0 + gap, 515.0);
        game
    }

    /// The names of the sounds that have begun since this was last asked.
    pub fn heard(&mut self) -> Vec<String> {
        let cues = self.ctx.audio.take_cues();
        let sounds = cues.iter().filter_map(Cue::sound);
        sounds.map(|sound| sound.name().to_string()).collect()
    }

    /// Starts again without loading again.
    pub fn restart(&mut self, kinds: [Kind; 2], seed: u64, hz: u32) {
        self.arena = Arena::new(kinds, &self.art);
        self.ctx = Context::new(seed, hz);
    }

    pub fn update(&mut self, intents: [Intent; 2]) {
        self.arena
            .update(intents, &mut self.ctx, &self.art, &self.sounds);
    }

    /// Lets time pass with no key pressed.
    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / self.ctx.dt).round() as u32 {
            self.update(Default::default());
        }
    }

    /// Has player one fire, whatever their weapon would say.
    pub fn fire(&mut self, shot: Shot) {
        let bullet = Bullet::new(shot, Player::One, &self.arena.fighters, &self.art);
        self.arena.bullets.push(bullet);
    }
}
