//! Hit points, and bullets that must not step over a foe.

#![allow(dead_code)]

mod support;

#[path = "../lessons/61_hits/bullet.rs"]
mod bullet;
#[path = "../lessons/61_hits/foe.rs"]
mod foe;
#[path = "../lessons/61_hits/kind.rs"]
mod kind;

#[path = "plane_war_rules"]
mod rules {
    const LESSON: &str = "hits";

    mod hits;
}

use shared::Rect;

/// The modules above expect this of their `main.rs`.
const SCREEN: Rect = Rect::new(0.0, 0.0, 380.0, 550.0);
