//! From a playground to a finding about each copy in it.
//!
//! A finding is always about the student's work. When the fault lies elsewhere, in the
//! machine or the workbook, there is an error and no finding.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Context, Result, bail, ensure};

use super::cargo::Built;
use super::judge::{Failure, Judge};
use super::playground::Playground;
use super::verdict::Fault;
use super::workshop::Workshop;
use crate::assignment::Assignment;
use crate::exercise::Exercise;
use crate::project::Stage;
use crate::replay::Replay;
use crate::terminal::typed;
use crate::topic::Topic;
use crate::workbook::{Lesson, Workbook};

/// What came of building a copy.
pub enum Finding {
    NoMain,
    DoesNotCompile,
    Program(PathBuf),
}

/// The first check of a stage that failed, and how.
pub type Miss<'s> = (&'s Replay, Failure);

pub struct Examiner<'a> {
    pub judge: Judge,
    pub workshop: Workshop<'a>,
    workbook: &'a Workbook,
    /// The example that each copy is built as, by its topic's name.
    examples: BTreeMap<String, String>,
    built: Built,
    /// The book's own programs, which serve for every playground.
    models: Built,
}

impl<'a> Examiner<'a> {
    pub fn new(workbook: &'a Workbook) -> Result<Self> {
        let workshop = Workshop::open(workbook)?;
        Ok(Self {
            judge: Judge::new(&workshop, &workbook.root),
            workshop,
            workbook,
            examples: BTreeMap::new(),
            built: Built::new(),
            models: Built::new(),
        })
    }

    /// Builds the playground's copies of `topics`, side by side, in place of any others.
    pub fn build(&mut self, playground: &Playground, topics: &[Topic]) -> Result<()> {
        self.workshop.take_in(playground)?;
        // A copy finds its own art at `playground/…`, which one that was handed in is not.
        if playground.folder != Playground::of(self.workbook).folder {
            self.judge = Judge::new(&self.workshop, &self.workshop.fresh_room()?);
        }
        let add = |&topic: &Topic| {
            let example = self.workshop.add_copy(playground, topic)?;
            Some((topic.name().to_owned(), example))
        };
        self.examples = topics.iter().filter_map(add).collect();
        self.built = self.workshop.build()?;
        Ok(())
    }

    pub fn finding(&self, topic: Topic) -> Result<Finding> {
        let Some(example) = self.examples.get(topic.name()) else {
            return Ok(Finding::NoMain);
        };
        if let Some(program) = self.built.get(example) {
            return Ok(Finding::Program(program.clone()));
        }
        let shown_by = if self.workshop.is_quiet {
            "`check --dir` shows"
        } else {
            "cargo's message above has"
        };
        ensure!(
            self.workshop.has_compile_error(example)?,
            "the build failed, but the compiler found no mistake in the copy's code; \
             {shown_by} the cause"
        );
        Ok(Finding::DoesNotCompile)
    }

    /// Plays one check to the student's `program`, and says how it fails, if it does.
    pub fn examine(
        &mut self,
        assignment: Assignment,
        program: &Path,
        check: &Replay,
    ) -> Result<Option<Failure>> {
        let Some(failure) = self.failure(program, check)? else {
            return Ok(None);
        };
        self.rule_out_the_workbook(assignment.topic(), check, &failure)?;
        if let (Assignment::Gaps(lesson), Fault::Unmet { .. }) = (assignment, &failure.fault)
            && self.exercise_changed_the_rule(lesson, program, check)?
        {
            return Ok(None);
        }
        Ok(Some(failure))
    }

    /// What each stage misses first. The list ends early at a stage that gets stuck.
    pub fn examine_stages<'s>(
        &mut self,
        assignment: Assignment,
        program: &Path,
        stages: &'s [Stage],
    ) -> Result<Vec<Option<Miss<'s>>>> {
        let mut misses = Vec::new();
        for stage in stages {
            let mut miss = None;
            for check in &stage.checks {
                if let Some(failure) = self.examine(assignment, program, check)? {
                    miss = Some((check, failure));
                    break;
                }
            }
            let is_stuck = matches!(
                miss,
                Some((
                    _,
                    Failure {
                        fault: Fault::Hung,
                        ..
                    }
                ))
            );
            misses.push(miss);
            if is_stuck {
                break;
            }
        }
        Ok(misses)
    }

    /// Whether the lesson passes `replays` with no work done at all.
    pub fn passes_untouched(&mut self, lesson: &Lesson, replays: &[Replay]) -> Result<bool> {
        let example = self.workshop.add_untouched(Topic::Lesson(lesson))?;
        let program = self.model(&example)?.with_context(|| {
            let folder = typed(&lesson.folder());
            format!("the lesson itself did not build; if you have edited {folder}, undo that")
        })?;
        Ok(self.judge.first_failure(&program, replays)?.is_none())
    }

    fn failure(&self, program: &Path, check: &Replay) -> Result<Option<Failure>> {
        let mut outcomes = self.judge.play_all(program, slice::from_ref(check))?;
        Ok(outcomes.pop().and_then(|outcome| outcome.failure))
    }

    /// A copy that could not play a replay is not to blame, if the book's program cannot either.
    fn rule_out_the_workbook(
        &mut self,
        topic: Topic,
        check: &Replay,
        failure: &Failure,
    ) -> Result<()> {
        if topic.is_bare() || !failure.fault.may_be_the_workbooks() {
            return Ok(());
        }
        let example = self.workshop.add_untouched(topic)?;
        if let Some(program) = self.model(&example)?
            && let Some(same) = self.judge.play(&program, check, failure.trial)?
            && same.fault.may_be_the_workbooks()
        {
            let (kind, path, why) = (topic.kind(), typed(&check.path), same.fault.summary());
            bail!("even the {kind} itself cannot play {path}: {why}");
        }
        Ok(())
    }

    /// The exercise goes on in the same copy, and may change a rule that a check of the gaps
    /// is about. That is so if the copy passes the exercise, and the solution fails `check` too.
    fn exercise_changed_the_rule(
        &mut self,
        lesson: &Lesson,
        program: &Path,
        check: &Replay,
    ) -> Result<bool> {
        let exercise = Exercise::of(lesson)?;
        if self
            .judge
            .first_failure(program, &exercise.checks()?)?
            .is_some()
        {
            return Ok(false);
        }
        let name = format!("solved_{}", lesson.slug);
        let example = self.workshop.add(&name, &exercise.solved()?)?;
        let solution = self
            .model(&example)?
            .context("the exercise's solution did not build")?;
        Ok(self.failure(&solution, check)?.is_some())
    }

    /// Builds one of the book's programs that has just been added, unless it is built.
    fn model(&mut self, example: &str) -> Result<Option<PathBuf>> {
        if !self.models.contains_key(example) {
            self.models.extend(self.workshop.build()?);
        }
        Ok(self.models.get(example).cloned())
    }
}
