//! Plant Brawler: two plants, one keyboard, and only one left standing.
//! New: the menu, the selector and the arena joined as scenes; rematches.
//! Controls: 1P: A D W F G. 2P: the arrows, Period, Slash. Enter: rematch. Q: shapes. Esc: title.
//! Parent: 47_rival

mod arena;
mod art;
mod backdrop;
mod bullet;
mod controls;
mod dust;
mod ending;
mod fight;
mod fighter;
mod fighter_sprite;
mod hud;
mod kind;
mod menu;
mod picks;
mod player;
mod rival;
mod selector;
mod selector_art;
mod shadow;
mod shield;
mod shot;
mod slot;
mod sounds;
mod stage;
mod tags;
mod taps;
mod weapon;

use std::process::ExitCode;

use shared::{Config, Context, Result, SceneManager, Vec2, vec2};

use fight::Fight;
use menu::Menu;
use picks::Picks;
use selector::Selector;

const SCREEN: Vec2 = vec2(1280.0, 720.0);

#[derive(Debug, Clone, Copy, PartialEq)]
enum SceneId {
    Menu,
    Selector,
    Game,
}

fn new_game(ctx: &mut Context) -> Result<SceneManager<SceneId, Picks>> {
    let scenes = SceneManager::new(ctx, Picks::default(), SceneId::Menu, Menu::load()?)
        .with(SceneId::Selector, Selector::load()?)
        .with(SceneId::Game, Fight::load()?);
    Ok(scenes)
}

fn main() -> ExitCode {
    let config = Config::new("Plant Brawler", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, new_game)
}
