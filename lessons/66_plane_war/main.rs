//! Plane War: shoot what you can, dodge the rest, and save your bombs.
//! New: a crash test that asks the pixels, and a key that swaps the two tests.
//! Controls: the arrows fly, Space bombs, Tab swaps the crash test, Enter restarts.
//! Parent: 65_crash

mod art;
mod bullet;
mod crash;
mod explosion;
mod foe;
mod group;
mod hud;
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
