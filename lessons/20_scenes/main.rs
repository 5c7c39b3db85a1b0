//! Boar Patrol, with a manager that can run any scene.
//! New: a `Scene` trait, and scenes of different types kept in one array.
//! Controls: Space starts. Click the boar. Tab skips the next reset.
//! Parent: 19_patrol

mod patrol;
mod scene;
mod title;

use std::process::ExitCode;

use assets::survivor::ART;
use shared::{Animation, Atlas, Config, Context, Image, Result};

use patrol::Patrol;
use scene::SceneManager;
use title::Title;

const RUN_FRAME_TIME: f32 = 0.045;

fn new_game(ctx: &mut Context) -> Result<SceneManager> {
    let meadow = Image::load(&ART, "meadow.png")?;
    let run = Animation::looping(&Atlas::load(&ART, "boar")?, RUN_FRAME_TIME);
    let title = Box::new(Title::load(&meadow, &run)?);
    let patrol = Box::new(Patrol::new(&meadow, &run));
    Ok(SceneManager::new(ctx, [title, patrol]))
}

fn main() -> ExitCode {
    shared::run(Config::new("Boar Patrol", 1280, 720), new_game)
}
