//! A plane over an endless sea.
//! New: the player's plane, whose timer polls the keys.
//! Controls: the arrows fly.
//! Parent: 57_sky

mod art;
mod player;
mod sky;
mod world;

use std::process::ExitCode;

use shared::{Config, Rect};

use art::Art;
use world::World;

const SCREEN: Rect = Rect::new(0.0, 0.0, 380.0, 550.0);

fn main() -> ExitCode {
    let config = Config::new("Plane War", SCREEN.size.x as u32, SCREEN.size.y as u32);
    shared::run(config, |_| Ok(World::new(Art::load()?)))
}
