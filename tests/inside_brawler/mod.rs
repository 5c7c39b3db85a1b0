//! Plant Brawler's own modules, for tests that reach inside a match. They come from
//! the rival's lesson, whose chapter asks you to tune it. The finished game's are the same.
//! A test file says `use inside_brawler::*`, so that the modules find each other.

// Each test file uses only part of the game.
#![allow(dead_code)]

#[path = "../../lessons/47_rival/arena.rs"]
pub mod arena;
#[path = "../../lessons/47_rival/art.rs"]
pub mod art;
#[path = "../../lessons/47_rival/bullet.rs"]
pub mod bullet;
#[path = "../../lessons/47_rival/controls.rs"]
pub mod controls;
#[path = "../../lessons/47_rival/dust.rs"]
pub mod dust;
#[path = "../../lessons/47_rival/ending.rs"]
pub mod ending;
#[path = "../../lessons/47_rival/fighter.rs"]
pub mod fighter;
#[path = "../../lessons/47_rival/figure.rs"]
pub mod figure;
#[path = "../../lessons/47_rival/hud.rs"]
pub mod hud;
#[path = "../../lessons/47_rival/kind.rs"]
pub mod kind;
#[path = "../../lessons/47_rival/rival.rs"]
pub mod rival;
#[path = "../../lessons/47_rival/shield.rs"]
pub mod shield;
#[path = "../../lessons/47_rival/shot.rs"]
pub mod shot;
#[path = "../../lessons/47_rival/sounds.rs"]
pub mod sounds;
#[path = "../../lessons/47_rival/stage.rs"]
pub mod stage;
#[path = "../../lessons/47_rival/tags.rs"]
pub mod tags;
#[path = "../../lessons/47_rival/weapon.rs"]
pub mod weapon;

use shared::{Context, Vec2, vec2};

use kind::Kind::{Peashooter, Sunflower};

pub const SCREEN: Vec2 = vec2(1280.0, 720.0);
pub const PAIRINGS: [[kind::Kind; 2]; 4] = [
    [Peashooter, Peashooter],
    [Peashooter, Sunflower],
    [Sunflower, Peashooter],
    [Sunflower, Sunflower],
];

/// An arena, with all that it needs to run.
pub struct Match {
    pub arena: arena::Arena,
    pub ctx: Context,
    pub art: art::Art,
    sounds: sounds::Sounds,
}

impl Match {
    pub fn new(kinds: [kind::Kind; 2], hz: u32) -> Self {
        let art = art::Art::load().unwrap();
        Self {
            arena: arena::Arena::new(kinds, &art),
            ctx: Context::new(0, hz),
            art,
            sounds: sounds::Sounds::load().unwrap(),
        }
    }

    /// Starts again without loading again.
    pub fn restart(&mut self, kinds: [kind::Kind; 2], seed: u64, hz: u32) {
        self.arena = arena::Arena::new(kinds, &self.art);
        self.ctx = Context::new(seed, hz);
    }

    pub fn update(&mut self, intents: [controls::Intent; 2]) {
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
    pub fn fire(&mut self, shot: shot::Shot) {
        let bullet = bullet::Bullet::new(shot, 0, &self.arena.fighters, &self.art);
        self.arena.bullets.push(bullet);
    }
}
