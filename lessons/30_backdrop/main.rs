//! The shadow of the opponent slides past behind each fighter.
//! New: a backdrop that loops for ever, from two clipped draws.
//! Controls: A D and ← → choose. Tab outlines the two pieces. Esc for the title.
//! Parent: 29_choosing

mod backdrop;
mod controls;
mod kind;
mod menu;
mod player;
mod selector;
mod selector_art;
mod shadow;
mod slot;
mod taps;

use std::process::ExitCode;

use shared::{Config, Context, Result, SceneManager};

use menu::Menu;
use selector::Selector;

#[derive(Debug, Clone, Copy, PartialEq)]
enum SceneId {
    Menu,
    Selector,
}

fn new_game(ctx: &mut Context) -> Result<SceneManager<SceneId, ()>> {
    let scenes = SceneManager::new(ctx, (), SceneId::Menu, Menu::load()?)
        .with(SceneId::Selector, Selector::load()?);
    Ok(scenes)
}

fn main() -> ExitCode {
    shared::run(Config::new("Plant Brawler", 1280, 720), new_game)
}
