//! Two players each choose a fighter.
//! New: cycling through an enum; arrows that show which keys are down.
//! Controls: A and D for player one, ← and → for player two. Esc for the title.
//! Parent: 28_line_up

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
