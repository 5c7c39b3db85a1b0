//! What a student can name in a command, and have a copy of: a lesson or a project.

use std::path::PathBuf;

use anyhow::Result;

use crate::files::{self, Files};
use crate::project::Project;
use crate::workbook::Lesson;

#[derive(Clone, Copy)]
pub enum Topic<'a> {
    Lesson(&'a Lesson),
    Project(&'a Project),
}

impl<'a> Topic<'a> {
    /// Such as `06_tic_tac_toe` or `pong`.
    pub fn name(self) -> &'a str {
        match self {
            Self::Lesson(lesson) => &lesson.name,
            Self::Project(project) => &project.name,
        }
    }

    /// The usual name of its copy.
    pub fn slug(self) -> &'a str {
        match self {
            Self::Lesson(lesson) => &lesson.slug,
            Self::Project(project) => &project.name,
        }
    }

    /// The shortest way to name it in a command.
    pub fn word(self) -> String {
        match self {
            Self::Lesson(lesson) => lesson.number.to_string(),
            Self::Project(project) => project.name.clone(),
        }
    }

    /// `lesson` or `project`.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Lesson(_) => "lesson",
            Self::Project(_) => "project",
        }
    }

    pub fn is_called(self, word: &str) -> bool {
        match self {
            Self::Lesson(lesson) => lesson.is_called(word),
            Self::Project(project) => {
                [&project.name, &project.example()].contains(&&word.to_lowercase())
            }
        }
    }

    pub fn is_bare(self) -> bool {
        matches!(self, Self::Lesson(lesson) if lesson.is_bare())
    }

    /// The name of the book's own program for it, in `Cargo.toml`.
    pub fn example(self) -> String {
        match self {
            Self::Lesson(lesson) => lesson.name.clone(),
            Self::Project(project) => project.example(),
        }
    }

    /// The folder of that program.
    pub fn example_folder(self) -> PathBuf {
        match self {
            Self::Lesson(lesson) => lesson.folder(),
            Self::Project(project) => project.solution_folder(),
        }
    }

    pub fn example_files(self) -> Result<Files> {
        files::read_folder(&self.example_folder())
    }

    /// The folder that its copies are made from.
    pub fn origin(self) -> PathBuf {
        match self {
            Self::Lesson(lesson) => lesson.folder(),
            Self::Project(project) => project.start_folder(),
        }
    }

    /// Its file within `book/src/`.
    pub fn page(self) -> String {
        format!("{}.md", self.example())
    }
}
