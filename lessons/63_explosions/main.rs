//! Foes that explode when they die.
//! New: explosions as actors of their own.
//! Controls: the arrows fly.
//! Parent: 62_group

mod art;
mod bullet;
mod explosion;
mod foe;
mod group;
mod kind;
mod player;
mod schedule;
mod sky;
mod sounds;
mod world;

use std::process::ExitCode;

use shared::{Config, Rect};

use art::Art;
use sounds::Sounds;
use world::World;

const SCREEN: Rect = Rect::new(0.0, 0.0, 380.0, 550.0);

fn main() -> ExitCode {
    let config = Config::new("Plane War", SCREEN.size.x as u32, SCREEN.size.y as u32);
    shared::run(config, |ctx| {
        Ok(World::new(ctx, Art::load()?, Sounds::load()?))
    })
}
