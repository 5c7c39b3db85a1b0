//! A lesson's exercise: a folder in `book/exercises/`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use diffy::patch_set::{FileOperation, FilePatch, ParseOptions, PatchSet};

use crate::diff;
use crate::files::{self, Files};
use crate::replay::{Replay, Variety};
use crate::task::{Task, hints_in};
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
        let Task { title, text } = Task::in_folder(&folder)?;
        Ok(Self {
            lesson,
            title,
            task: text,
            hints: hints_in(&folder)?,
        })
    }

    /// The replays that a solution must pass.
    pub fn checks(&self) -> Result<Vec<Replay>> {
        Replay::all_in(&self.lesson.exercise_folder(), Variety::Seeds)
    }

    pub fn patch_file(&self) -> PathBuf {
        self.lesson.exercise_folder().join("solution.patch")
    }

    /// The solution as a diff, which can be read whatever has become of the lesson.
    pub fn patch(&self) -> Result<String> {
        files::read_text(&self.patch_file())
    }

    /// The lesson's files that the solution changes.
    pub fn files_to_edit(&self) -> Result<Vec<String>> {
        let changed = |part: &FilePatch<str>| match part.operation().strip_prefix(1) {
            FileOperation::Modify { modified, .. } => Some(modified.into_owned()),
            _ => None,
        };
        Ok(patch_parts(&self.patch()?)?
            .iter()
            .filter_map(changed)
            .collect())
    }

    /// The lesson's files with the solution applied.
    pub fn solved(&self) -> Result<Files> {
        diff::apply(self.lesson.files()?.clone(), &self.patch()?).with_context(|| {
            let name = &self.lesson.name;
            format!(
                "cannot apply book/exercises/{name}/solution.patch \
                 (if you have edited lessons/{name}, undo that first)"
            )
        })
    }
}

/// The part of a patch for each file.
pub fn patch_parts(patch: &str) -> Result<Vec<FilePatch<'_, str>>> {
    Ok(PatchSet::parse(patch, ParseOptions::unidiff()).collect::<Result<_, _>>()?)
}
