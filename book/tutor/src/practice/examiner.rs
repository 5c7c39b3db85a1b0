//! From a playground to a finding about each copy in it.
//!
//! A finding is always about the student's work. When the fault lies elsewhere, in the
//! machine or the workbook, there is an error and no finding.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::cargo::Built;
use super::judge::{self, Judge, Outcome};
use super::playground::Playground;
use super::workshop::Workshop;
use crate::replay::Replay;
use crate::terminal::typed;
use crate::workbook::{Lesson, Workbook};

pub enum Finding<'r> {
    NoMain,
    DoesNotCompile,
    /// The program, and how each replay went.
    Played(PathBuf, Vec<Outcome<'r>>),
}

pub struct Examiner<'a> {
    pub judge: Judge,
    workshop: Workshop<'a>,
    /// The example that each copy is built as, by its lesson's number.
    examples: BTreeMap<u32, String>,
    built: Built,
}

impl<'a> Examiner<'a> {
    pub fn new(workbook: &'a Workbook, playground: &Playground) -> Result<Self> {
        let workshop = Workshop::open(workbook)?;
        // A copy finds its own art at `playground/…`. For one that was handed in, that is
        // true only in the workshop.
        let is_in_place = playground.folder == Playground::of(workbook).folder;
        let home = if is_in_place {
            &workbook.root
        } else {
            &workshop.folder
        };
        Ok(Self {
            judge: Judge::new(&workshop, home),
            workshop,
            examples: BTreeMap::new(),
            built: Built::new(),
        })
    }

    /// Builds the playground's copies of `lessons`, side by side.
    pub fn build(&mut self, playground: &Playground, lessons: &[&Lesson]) -> Result<()> {
        self.workshop.take_in(playground)?;
        for lesson in lessons {
            let example = self.workshop.add_copy(playground, lesson);
            self.examples
                .extend(example.map(|name| (lesson.number, name)));
        }
        self.built = self.workshop.build()?;
        Ok(())
    }

    /// Plays `replays` to the copy of `lesson` that was built.
    pub fn examine<'r>(&mut self, lesson: &Lesson, replays: &'r [Replay]) -> Result<Finding<'r>> {
        let Some(example) = self.examples.get(&lesson.number) else {
            return Ok(Finding::NoMain);
        };
        let Some(program) = self.built.get(example).cloned() else {
            ensure!(
                self.workshop.has_compile_error(example)?,
                "the build failed, but the compiler found no mistake in the copy's code; \
                 cargo's message above has the cause"
            );
            return Ok(Finding::DoesNotCompile);
        };
        let outcomes = self.judge.play_all(&program, replays)?;
        self.rule_out_the_workbook(lesson, &outcomes)?;
        Ok(Finding::Played(program, outcomes))
    }

    /// Whether the lesson passes `replays` with no work done at all.
    pub fn passes_untouched(&mut self, lesson: &Lesson, replays: &[Replay]) -> Result<bool> {
        let program = self.build_untouched(lesson)?.with_context(|| {
            let folder = typed(&lesson.folder());
            format!("the lesson itself did not build; if you have edited {folder}, undo that")
        })?;
        Ok(judge::first_fault(&self.judge.play_all(&program, replays)?).is_none())
    }

    /// A copy that could not play a replay is not to blame, if the lesson cannot either.
    fn rule_out_the_workbook(&mut self, lesson: &Lesson, outcomes: &[Outcome]) -> Result<()> {
        for Outcome { replay, failure } in outcomes {
            if let Some(failure) = failure
                && !lesson.is_bare()
                && failure.fault.may_be_the_workbooks()
                && let Some(program) = self.build_untouched(lesson)?
                && let Some(same) = self.judge.play(&program, replay, failure.trial)?
                && same.fault.may_be_the_workbooks()
            {
                let (path, why) = (typed(&replay.path), same.fault.summary());
                bail!("even the lesson itself cannot play {path}: {why}");
            }
        }
        Ok(())
    }

    fn build_untouched(&mut self, lesson: &Lesson) -> Result<Option<PathBuf>> {
        let example = self.workshop.add_untouched(lesson)?;
        if !self.built.contains_key(&example) {
            self.built.extend(self.workshop.build()?);
        }
        Ok(self.built.get(&example).cloned())
    }
}
