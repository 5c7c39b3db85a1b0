//! Foes that are made from a table of kinds.

#![allow(dead_code)]

mod support;

#[path = "../lessons/60_foes/foe.rs"]
mod foe;
#[path = "../lessons/60_foes/kind.rs"]
mod kind;

#[path = "plane_war_rules/kinds.rs"]
mod kinds;

use shared::Rect;

/// The modules above expect this of their `main.rs`.
const SCREEN: Rect = Rect::new(0.0, 0.0, 380.0, 550.0);
