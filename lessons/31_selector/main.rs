//! Plant Brawler's menu and selector, complete.
//! New: the picks are handed to a third scene; the computer can be player two.
//! Controls: A D and ← → choose. C for the computer. Enter starts. Esc goes back.
//! Parent: 30_backdrop

mod backdrop;
mod controls;
mod kind;
mod menu;
mod picks;
mod player;
mod selector;
mod selector_art;
mod shadow;
mod slot;
mod taps;
mod versus;

use std::process::ExitCode;

use shared::{Config, Context, Result, SceneManager};

use menu::Menu;
use picks::Picks;
use selector::Selector;
use versus::Versus;

#[derive(Debug, Clone, Copy, PartialEq)]
enum SceneId {
    Menu,
    Selector,
    Game,
}

fn new_game(ctx: &mut Context) -> Result<SceneManager<SceneId, Picks>> {
    let scenes = SceneManager::new(ctx, Picks::default(), SceneId::Menu, Menu::load()?)
        .with(SceneId::Selector, Selector::load()?)
        .with(SceneId::Game, Versus::load()?);
    Ok(scenes)
}

fn main() -> ExitCode {
    shared::run(Config::new("Plant Brawler", 1280, 720), new_game)
}
