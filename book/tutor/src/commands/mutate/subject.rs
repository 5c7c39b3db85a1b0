//! What is mutated: a lesson's gaps, or the whole of a project's solution.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::mutations::{Function, functions};
use super::weave::Target;
use crate::files::{self, Files};
use crate::gaps::Gaps;
use crate::project::Project;
use crate::replay::Replay;
use crate::topic::Topic;
use crate::workbook::Lesson;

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
    /// A lesson with no gaps has nothing to mutate.
    pub fn of(topic: Topic) -> Result<Option<Self>> {
        match topic {
            Topic::Lesson(lesson) if Gaps::exist(lesson) => Self::of_lesson(lesson).map(Some),
            Topic::Lesson(_) => Ok(None),
            Topic::Project(project) => Self::of_project(project).map(Some),
        }
    }

    fn of_lesson(lesson: &Lesson) -> Result<Self> {
        let gaps = Gaps::of(lesson)?;
        let files = lesson.files()?.clone();
        let is_gap = |file: &str, function: &Function| {
            (gaps.all.iter()).any(|gap| gap.file == file && gap.function.body == function.body)
        };
        let mut own_replays = files::entries(&lesson.replay_folder())?;
        own_replays.retain(|path| path.extension().is_some_and(|it| it == "toml"));
        Ok(Self {
            name: lesson.name.clone(),
            targets: targets(&files, is_gap)?,
            files,
            checks: gaps.checks()?,
            own_replays,
            art_is_free: false,
        })
    }

    fn of_project(project: &Project) -> Result<Self> {
        let files = project.solution()?;
        let stages = project.stages()?.into_iter();
        Ok(Self {
            name: project.name.clone(),
            targets: targets(&files, |_, _| true)?,
            files,
            checks: stages.flat_map(|stage| stage.checks).collect(),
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
