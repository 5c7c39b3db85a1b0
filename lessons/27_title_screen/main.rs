//! Plant Brawler's title screen, and an empty stage behind it.
//! New: a menu that any key leaves; whole taps; shadowed text.
//! Controls: any key leaves the title, and Esc goes back to it.
//! Parent: none

mod menu;
mod selector;
mod shadow;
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
