//! What is watched: a copy in the playground, or a game of the student's own.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::sources::Place;
use crate::commands::practise::ensure_copy;
use crate::own_game::OwnGame;
use crate::practice::{cargo, playground::Playground, workshop::Workshop};
use crate::topic::Topic;
use crate::workbook::Workbook;

const NOT_BUILT: &str = "the game did not build";

pub struct Subject<'a> {
    workbook: &'a Workbook,
    kind: Kind<'a>,
    /// Where cargo puts its program. Asking takes time, so it is asked once.
    target: PathBuf,
}

enum Kind<'a> {
    Copy(Topic<'a>),
    Own(OwnGame),
}

impl<'a> Subject<'a> {
    /// The copy of the lesson `wanted`, or else the game or the copy that this folder is in.
    pub fn find(workbook: &'a Workbook, wanted: Option<&str>) -> Result<Self> {
        let here = env::current_dir()?;
        let playground = Playground::of(workbook);
        let kind = if let Some(wanted) = wanted {
            Kind::Copy(workbook.topic(wanted)?)
        } else if let Some(game) = OwnGame::around(&here)? {
            Kind::Own(game)
        } else {
            let topic = workbook
                .topics()
                .find(|it| here.starts_with(playground.copy(*it)));
            Kind::Copy(topic.context(
                "name a lesson, as in `cargo lesson watch 10`, \
                 or go to the folder of a game of your own",
            )?)
        };
        let target = match &kind {
            Kind::Copy(topic) => {
                ensure!(
                    !topic.is_bare(),
                    "{} has a loop of its own, so it cannot be brought back to a moment",
                    topic.name()
                );
                ensure_copy(&playground, *topic)?;
                cargo::target_folder(workbook)?
            }
            Kind::Own(game) => cargo::output_folder(&game.root, "target_directory")?,
        };
        Ok(Self {
            workbook,
            kind,
            target,
        })
    }

    /// Where the game runs, and so where its paths start.
    pub fn run_folder(&self) -> PathBuf {
        match &self.kind {
            Kind::Copy(_) => self.workbook.root.clone(),
            Kind::Own(game) => game.root.clone(),
        }
    }

    /// Where `watch` keeps its own files.
    pub fn watch_folder(&self) -> PathBuf {
        self.target.join("watch").join(match &self.kind {
            Kind::Copy(topic) => topic.name(),
            Kind::Own(game) => &game.name,
        })
    }

    pub fn places(&self) -> Vec<Place> {
        let root = &self.workbook.root;
        let mut places = match &self.kind {
            Kind::Copy(topic) => vec![
                Place::Whole(Playground::of(self.workbook).copy(*topic)),
                Place::Whole(root.join("assets")),
            ],
            Kind::Own(game) => vec![
                Place::Whole(game.root.join("src")),
                Place::Whole(game.root.join("assets")),
                Place::KnownKinds(game.root.clone()),
            ],
        };
        places.push(Place::Whole(root.join("shared/src")));
        places
    }

    /// Builds the game, and lends its program to `use_it`. Cargo shows any errors.
    ///
    /// With `distrust_times`, the game's own code is compiled whatever its files' times say.
    /// A copy always is, if it has changed: the workshop goes by contents.
    pub fn build(
        &self,
        distrust_times: bool,
        use_it: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<()> {
        match &self.kind {
            Kind::Copy(topic) => {
                // A `check` waits until this is dropped.
                let mut workshop = Workshop::open_in(self.workbook, self.target.clone())?;
                use_it(&workshop.build_copy(*topic)?.context(NOT_BUILT)?)
            }
            Kind::Own(game) => {
                if distrust_times {
                    let mut clean = game.cargo("clean");
                    clean.args(["--quiet", "--package", &game.name]).status()?;
                }
                let mut built = cargo::build(game.cargo("build"))?;
                use_it(&built.remove(&game.name).context(NOT_BUILT)?)
            }
        }
    }
}
