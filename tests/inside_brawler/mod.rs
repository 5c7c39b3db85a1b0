//! The modules of the rival's lesson, whose chapter asks you to tune it.
//! A test file says `use inside_brawler::*`, so that the modules find each other.
//!
//! The other files in this folder are tests. They name no lesson, so that
//! `finished_brawler.rs` can run them on the finished game too.

// Each test file uses only part of the game.
#![allow(dead_code)]

#[path = "../../lessons/47_rival"]
mod lesson {
    pub mod arena;
    pub mod art;
    pub mod bullet;
    pub mod controls;
    pub mod dust;
    pub mod ending;
    pub mod fighter;
    pub mod fighter_sprite;
    pub mod hud;
    pub mod kind;
    pub mod player;
    pub mod rival;
    pub mod shield;
    pub mod shot;
    pub mod sounds;
    pub mod stage;
    pub mod tags;
    pub mod weapon;
}
pub mod harness;

pub use lesson::*;
use shared::{Vec2, vec2};

pub const SCREEN: Vec2 = vec2(1280.0, 720.0);
