//! Three kinds of foe to shoot down.
//! New: one generic container for bullets and foes. The game plays as before.
//! Controls: the arrows fly.
//! Parent: 61_hits

mod art;
mod bullet;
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
