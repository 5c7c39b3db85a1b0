//! A lesson's exercise: a folder in `book/exercises/`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::diff;
use crate::files::{self, Files};
use crate::replay::Replay;
use crate::workbook::Lesson;

pub struct Exercise<'a> {
    pub lesson: &'a Lesson,
    pub title: String,
    /// Markdown, as are the hints.
    pub task: String,
    pub hints: Vec<String>,
}

impl<'a> Exercise<'a> {
    pub fn of(lesson: &'a Lesson) -> Result<Self> {
        let name = &lesson.name;
        ensure!(
            !lesson.is_bare(),
            "{name} writes its own loop, so it has no checked exercise"
        );
        let folder = lesson.exercise_folder();
        let text = files::read_text(&folder.join("task.md"))?;
        let (title, task) = text
            .strip_prefix("# ")
            .and_then(|text| text.split_once('\n'))
            .with_context(|| format!("book/exercises/{name}/task.md must open with `# Title`"))?;
        let hints: Vec<String> = files::read_text(&folder.join("hints.md"))?
            .split("\n---\n")
            .map(|hint| hint.trim().to_owned())
            .filter(|hint| !hint.is_empty())
            .collect();
        ensure!(!hints.is_empty(), "book/exercises/{name}/hints.md is empty");
        Ok(Self {
            lesson,
            title: title.trim().to_owned(),
            task: task.trim().to_owned(),
            hints,
        })
    }

    /// The replays that a solution must pass.
    pub fn checks(&self) -> Result<Vec<Replay>> {
        Replay::all_in(&self.lesson.exercise_folder())
    }

    pub fn patch_file(&self) -> PathBuf {
        self.lesson.exercise_folder().join("solution.patch")
    }

    /// The lesson's files with the solution applied.
    pub fn solved(&self) -> Result<Files> {
        let patch = files::read_text(&self.patch_file())?;
        diff::apply(self.lesson.files()?.clone(), &patch).with_context(|| {
            let name = &self.lesson.name;
            format!("cannot apply book/exercises/{name}/solution.patch")
        })
    }
}
