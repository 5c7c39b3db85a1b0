//! A project: a whole game that the student writes, in stages. Each is a folder in
//! `book/projects/`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::files::{self, Files};
use crate::replay::{Replay, Variety};
use crate::task::{Task, hints_in};

pub struct Project {
    /// Such as `pong`.
    pub name: String,
    folder: PathBuf,
}

/// Some rules, and the replays that check them.
pub struct Stage {
    pub task: Task,
    pub checks: Vec<Replay>,
}

impl Project {
    /// The projects of the workbook at `root`.
    pub fn all_in(root: &Path) -> Result<Vec<Self>> {
        let at = |folder: PathBuf| {
            let name = folder.file_name()?.to_str()?.to_owned();
            folder.is_dir().then_some(Self { name, folder })
        };
        let folders = files::entries(&root.join("book/projects"))?;
        Ok(folders.into_iter().filter_map(at).collect())
    }

    /// The name of its finished game in `Cargo.toml`, and of its page and its picture.
    pub fn example(&self) -> String {
        format!("project_{}", self.name)
    }

    pub fn start_folder(&self) -> PathBuf {
        self.folder.join("start")
    }

    pub fn solution_folder(&self) -> PathBuf {
        self.folder.join("solution")
    }

    pub fn start(&self) -> Result<Files> {
        files::read_folder(&self.start_folder())
    }

    pub fn solution(&self) -> Result<Files> {
        files::read_folder(&self.solution_folder())
    }

    pub fn hints(&self) -> Result<Vec<String>> {
        hints_in(&self.folder)
    }

    /// The names of the stages' folders, in order.
    pub fn stage_names(&self) -> Result<Vec<String>> {
        let mut folders = files::entries(&self.folder.join("stages"))?;
        folders.retain(|folder| folder.is_dir());
        let names = folders.iter().filter_map(|it| it.file_name()?.to_str());
        Ok(names.map(str::to_owned).collect())
    }

    pub fn stages(&self) -> Result<Vec<Stage>> {
        let names = self.stage_names()?;
        ensure!(
            !names.is_empty(),
            "book/projects/{} has no stages",
            self.name
        );
        let read = |name: &String| {
            let folder = self.folder.join("stages").join(name);
            Ok(Stage {
                task: Task::in_folder(&folder)?,
                checks: Replay::all_in(&folder, Variety::SeedsAndRates)?,
            })
        };
        names.iter().map(read).collect()
    }
}
