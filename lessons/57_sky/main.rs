//! An endless sea, with clouds passing over it.
//! New: a timer that moves things a pixel a tick, and layers that scroll.
//! Controls: hold Space to see what a slow timer does.
//! Parent: none

mod art;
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
