//! Boar Patrol, with a screen that shows how the round went.
//! New: the scene manager from `shared`; data handed from scene to scene.
//! Controls: Space starts. Click the boar.
//! Parent: 20_scenes

mod patrol;
mod report;
mod title;

use std::process::ExitCode;

use assets::survivor::ART;
use shared::{Animation, Atlas, Config, Context, Image, Result, SceneManager};

use patrol::Patrol;
use report::Report;
use title::Title;

const RUN_FRAME_TIME: f32 = 0.045;

#[derive(Debug, Clone, Copy, PartialEq)]
enum SceneId {
    Title,
    Patrol,
    Report,
}

/// All that one scene may tell another.
#[derive(Default, Clone, Copy)]
struct Scores {
    last: u32,
    best: u32,
}

fn new_game(ctx: &mut Context) -> Result<SceneManager<SceneId, Scores>> {
    let meadow = Image::load(&ART, "meadow.png")?;
    let run = Animation::looping(&Atlas::load(&ART, "boar")?, RUN_FRAME_TIME);
    let scenes = SceneManager::new(
        ctx,
        Scores::default(),
        SceneId::Title,
        Title::load(&meadow, &run)?,
    )
    .with(SceneId::Patrol, Patrol::new(&meadow, &run))
    .with(SceneId::Report, Report::load(&meadow)?);
    Ok(scenes)
}

fn main() -> ExitCode {
    shared::run(Config::new("Boar Patrol", 1280, 720), new_game)
}
