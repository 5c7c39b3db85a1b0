//! Boar Patrol: click each boar before it crosses the meadow.
//! New: a module for each screen, which keeps its fields to itself.
//! Controls: Space starts. Click the boar.
//! Parent: none

mod patrol;
mod title;

use std::process::ExitCode;

use assets::survivor::ART;
use shared::{Animation, Atlas, Canvas, Config, Context, Game, Image, Result, Watch};

use patrol::Patrol;
use title::Title;

const RUN_FRAME_TIME: f32 = 0.045;

#[derive(PartialEq)]
enum SceneId {
    Title,
    Patrol,
}

struct BoarPatrol {
    title: Title,
    patrol: Patrol,
    current: SceneId,
}

impl Game for BoarPatrol {
    fn update(&mut self, ctx: &mut Context) {
        let request = match self.current {
            SceneId::Title => self.title.update(ctx),
            SceneId::Patrol => self.patrol.update(ctx),
        };
        if let Some(next) = request {
            if next == SceneId::Patrol {
                self.patrol.restart();
            }
            self.current = next;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match self.current {
            SceneId::Title => self.title.draw(canvas),
            SceneId::Patrol => self.patrol.draw(canvas),
        }
    }

    fn watch(&self, watch: &mut Watch) {
        match self.current {
            SceneId::Title => self.title.watch(watch),
            SceneId::Patrol => self.patrol.watch(watch),
        }
    }
}

fn new_game(_ctx: &mut Context) -> Result<BoarPatrol> {
    let meadow = Image::load(&ART, "meadow.png")?;
    let run = Animation::looping(&Atlas::load(&ART, "boar")?, RUN_FRAME_TIME);
    Ok(BoarPatrol {
        title: Title::load(&meadow, &run)?,
        patrol: Patrol::new(&meadow, &run),
        current: SceneId::Title,
    })
}

fn main() -> ExitCode {
    shared::run(Config::new("Boar Patrol", 1280, 720), new_game)
}
