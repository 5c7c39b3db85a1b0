//! What is mutated: a lesson's gaps, or the whole of a project's solution.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::mutations::{Function, functions};
use super::weave::Target;
use crate::files::{self, Files};
use crate::gaps::Gaps;
use crate::replay::{Replay, Variety};
use crate::workbook::{Lesson, Workbook};

pub struct Subject {
    pub name: String,
    pub files: Files,
    /// Within a file, in the order of their places.
    pub targets: Vec<Target>,
    pub checks: Vec<Replay>,
    /// More replays, which only help to tell a mutant from the original.
    pub own_replays: Vec<PathBuf>,
    /// Whether a student may choose the art and the sound.
    pub art_is_free: bool,
}

impl Subject {
    /// Those that are `wanted`, or all. A lesson with no gaps is passed over.
    pub fn named(workbook: &Workbook, wanted: &[String]) -> Result<Vec<Self>> {
        let projects = files::entries(&workbook.root.join("book/projects"))?;
        let mut subjects = Vec::new();
        for word in wanted {
            subjects.extend(match projects.iter().find(|it| it.ends_with(word)) {
                Some(project) => Some(Self::of_project(project)?),
                None => Self::of_lesson(workbook.lesson(word)?)?,
            });
        }
        if wanted.is_empty() {
            for lesson in &workbook.lessons {
                subjects.extend(Self::of_lesson(lesson)?);
            }
            for project in projects.iter().filter(|it| it.is_dir()) {
                subjects.push(Self::of_project(project)?);
            }
        }
        Ok(subjects)
    }

    fn of_lesson(lesson: &Lesson) -> Result<Option<Self>> {
        if !Gaps::exist(lesson) {
            return Ok(None);
        }
        let gaps = Gaps::of(lesson)?;
        let files = lesson.files()?.clone();
        let is_gap = |file: &str, function: &Function| {
            (gaps.all.iter()).any(|gap| gap.file == file && gap.function.body == function.body)
        };
        let mut own_replays = files::entries(&lesson.replay_folder())?;
        own_replays.retain(|path| path.extension().is_some_and(|it| it == "toml"));
        Ok(Some(Self {
            name: lesson.name.clone(),
            targets: targets(&files, is_gap)?,
            files,
            checks: gaps.checks()?,
            own_replays,
            art_is_free: false,
        }))
    }

    fn of_project(folder: &Path) -> Result<Self> {
        let files = files::read_folder(&folder.join("solution"))?;
        let mut checks = Vec::new();
        for stage in files::entries(&folder.join("stages"))? {
            checks.extend(Replay::all_in(&stage, Variety::SeedsAndRates)?);
        }
        Ok(Self {
            name: folder.file_name().unwrap_or_default().display().to_string(),
            targets: targets(&files, |_, _| true)?,
            files,
            checks,
            own_replays: Vec::new(),
            art_is_free: true,
        })
    }

    /// The mutants that are not even Rust, such as `a as u8 < b`.
    pub fn unparsable(&self) -> BTreeSet<usize> {
        let mut numbers = BTreeSet::new();
        for target in &self.targets {
            for (number, mutation) in target.mutants() {
                let body =
                    mutation.applied(&self.files[&target.file], target.function.body.clone());
                if syn::parse_str::<syn::Block>(&body).is_err() {
                    numbers.insert(number);
                }
            }
        }
        numbers
    }
}

fn targets(files: &Files, is_wanted: impl Fn(&str, &Function) -> bool) -> Result<Vec<Target>> {
    let mut targets = Vec::new();
    let mut next = 1;
    for (file, source) in files.iter().filter(|(it, _)| it.ends_with(".rs")) {
        let found = functions(source).with_context(|| format!("cannot read {file}"))?;
        for function in found.into_iter().filter(|it| is_wanted(file, it)) {
            let (file, first) = (file.clone(), next);
            next += function.mutations.len();
            targets.push(Target {
                file,
                function,
                first,
            });
        }
    }
    Ok(targets)
}
