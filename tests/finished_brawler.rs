//! The finished Plant Brawler's own modules, held to the rules of every lesson on the way.

// The tests use only part of the game.
#![allow(dead_code)]

#[path = "../lessons/48_plant_brawler"]
mod lesson {
    pub mod arena;
    pub mod art;
    pub mod backdrop;
    pub mod bullet;
    pub mod controls;
    pub mod dust;
    pub mod ending;
    pub mod fight;
    pub mod fighter;
    pub mod fighter_sprite;
    pub mod hud;
    pub mod kind;
    pub mod menu;
    pub mod picks;
    pub mod player;
    pub mod rival;
    pub mod selector;
    pub mod selector_art;
    pub mod shadow;
    pub mod shield;
    pub mod shot;
    pub mod slot;
    pub mod sounds;
    pub mod stage;
    pub mod tags;
    pub mod taps;
    pub mod weapon;
}
mod support;

#[path = "inside_brawler"]
mod rules {
    mod bullets;
    mod choosing;
    mod fighters;
    pub mod harness;
    mod rival_matches;
    mod scenes;
}

use lesson::*;
use rules::harness;
use shared::{Vec2, vec2};

// The modules expect these two from `main.rs`.
const SCREEN: Vec2 = vec2(1280.0, 720.0);

#[derive(Debug, Clone, Copy, PartialEq)]
enum SceneId {
    Menu,
    Selector,
    Game,
}
