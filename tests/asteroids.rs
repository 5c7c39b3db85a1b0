//! The rules of Asteroids: flying, hitting and splitting. Each rule is tested in
//! the lesson that brings it in, so that you can try breaking it there.
//! `finished_asteroids.rs` runs the same tests on the finished game.

#![allow(dead_code)]

mod support;

#[path = "../lessons/53_gun/bullet.rs"]
mod bullet;
#[path = "../lessons/54_splitting/field.rs"]
mod field;
#[path = "../lessons/51_rocks/rock.rs"]
mod first_rock;
#[path = "../lessons/54_splitting/rock.rs"]
mod rock;
#[path = "../lessons/50_ship/ship.rs"]
mod ship;
#[path = "../lessons/54_splitting/size.rs"]
mod size;
#[path = "../lessons/54_splitting/sounds.rs"]
mod sounds;
#[path = "../lessons/54_splitting/wireframe.rs"]
mod wireframe;
#[path = "../lessons/54_splitting/world.rs"]
mod world;

#[path = "asteroids_rules"]
mod rules {
    use crate::first_rock::{BIG, Rock};

    mod flying;
    mod gun;
    mod rocks;
    mod splitting;
}
