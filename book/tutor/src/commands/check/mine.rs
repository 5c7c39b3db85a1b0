//! The verdict on a student's own copy, with what to do about a failure.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::assignment::Assignment;
use crate::commands::practise::{not_started, show_stage};
use crate::practice::examiner::{Examiner, Finding};
use crate::practice::{judge::Failure, playground::Playground, verdict::Fault};
use crate::project::Stage;
use crate::replay::{Replay, USUAL_HZ};
use crate::terminal::{BOLD, CYAN, DIM, GREEN, RED, paint, say, typed};
use crate::topic::Topic;
use crate::workbook::Workbook;

const NOT_CHECKED: &str = "your copy was not checked";

/// One check of a student's copy, told as it goes.
pub struct Checkup<'a> {
    pub examiner: Examiner<'a>,
    pub playground: Playground,
    assignment: Assignment<'a>,
}

pub fn check(workbook: &Workbook, assignment: Assignment) -> Result<bool> {
    let stages = assignment.stages()?;
    let mut checkup = Checkup::new(workbook, assignment)?;
    let passed = match (checkup.build()?, &stages[..]) {
        (None, _) => Vec::new(),
        (Some(program), [only]) => vec![checkup.play_each(&program, &only.checks)?],
        (Some(program), _) => checkup.play_stages(&program, &stages)?,
    };
    checkup.playground.record(assignment, &passed)?;

    let (words, count) = (assignment.words(), passed.iter().filter(|it| **it).count());
    if count < stages.len() {
        let mut advice = format!("`cargo lesson hint {words}` may help.");
        if stages.len() > 1 {
            advice = format!("{count} of {} stages pass. {advice}", stages.len());
        }
        checkup.not_yet(&advice)?;
        return Ok(false);
    }
    let what = match &stages[..] {
        [only] => only.task.title.clone(),
        _ => format!("all {count} stages"),
    };
    say(format!(
        "\n{}",
        paint(GREEN.bold(), format!("Passed: {what}"))
    ));
    say(format!(
        "`cargo lesson solution {words}` shows one way to compare with yours."
    ));
    let word = assignment.topic().word();
    match assignment {
        Assignment::Gaps(_) => say(format!(
            "`cargo lesson start {word}` shows the exercise, which goes on in the same copy."
        )),
        Assignment::Exercise(_) => {}
        Assignment::Project(_) => say(format!(
            "`cargo lesson new FOLDER --from {word}` makes it a game that you can ship."
        )),
    }
    Ok(true)
}

impl<'a> Checkup<'a> {
    pub fn new(workbook: &'a Workbook, assignment: Assignment<'a>) -> Result<Self> {
        Ok(Self {
            examiner: Examiner::new(workbook)?,
            playground: Playground::of(workbook),
            assignment,
        })
    }

    /// Gives its program, or says why there is none.
    pub fn build(&mut self) -> Result<Option<PathBuf>> {
        let topic = self.assignment.topic();
        if !self.playground.has_started(self.assignment) {
            let why = not_started(&self.playground, self.assignment);
            say(format!("Nothing to check: {why}."));
            return Ok(None);
        }
        self.examiner.build(&self.playground, &[topic])?;
        let copy = typed(&self.playground.copy(topic));
        match self.examiner.finding(topic).context(NOT_CHECKED)? {
            Finding::Program(program) => return Ok(Some(program)),
            Finding::NoMain => say(format!("Your copy, {copy}, has no main.rs.")),
            Finding::DoesNotCompile => {
                say("\nYour copy does not compile. Start with the first error above.");
            }
        }
        Ok(None)
    }

    /// Tells how each of `checks` goes, and returns whether all pass.
    pub fn play_each(&mut self, program: &Path, checks: &[Replay]) -> Result<bool> {
        let mut faults = Vec::new();
        for check in checks {
            let failure = self.examiner.examine(self.assignment, program, check);
            let Some(failure) = failure.context(NOT_CHECKED)? else {
                say(format!("{}  {}", paint(GREEN, "  ok"), check.purpose));
                continue;
            };
            self.explain(program, check, &failure)?;
            faults.push(failure.fault);
            if matches!(faults.last(), Some(Fault::Hung)) {
                break;
            }
        }
        if faults.iter().any(|it| !matches!(it, Fault::NotWritten(_))) {
            name_the_keys();
        }
        Ok(faults.is_empty())
    }

    /// Tells which stages pass, and shows the first that does not.
    fn play_stages(&mut self, program: &Path, stages: &[Stage]) -> Result<Vec<bool>> {
        let misses = self
            .examiner
            .examine_stages(self.assignment, program, stages);
        let misses = misses.context(NOT_CHECKED)?;
        for (index, stage) in stages.iter().enumerate() {
            let verdict = match misses.get(index) {
                Some(None) => paint(GREEN, "  ok"),
                _ => paint(DIM, "todo"),
            };
            say(format!("{verdict}  {}. {}", index + 1, stage.task.title));
        }
        let mut numbered = misses.iter().enumerate();
        if let Some((index, Some((check, failure)))) = numbered.find(|(_, miss)| miss.is_some()) {
            show_stage(stages, index);
            say("");
            self.explain(program, check, failure)?;
            name_the_keys();
        }
        Ok(misses.iter().map(Option::is_none).collect())
    }

    fn explain(&self, program: &Path, check: &Replay, failure: &Failure) -> Result<()> {
        let detail = |text: &str| say(format!("      {text}"));
        let is_unwritten = matches!(failure.fault, Fault::NotWritten(_));
        let verdict = if is_unwritten {
            paint(DIM, "todo")
        } else {
            paint(RED, "FAIL")
        };
        say(format!("{verdict}  {}", check.purpose));
        for line in failure.fault.summary().lines() {
            detail(&paint(BOLD, line));
        }
        if self
            .examiner
            .judge
            .only_the_rate_is_wrong(program, check, failure)?
        {
            detail(&format!(
                "It passes at {USUAL_HZ} Hz, so a forgotten `dt` is likely. \
                 Look for something that changes by a fixed amount in each update."
            ));
        }

        let (word, path) = (self.assignment.topic().word(), typed(&check.path));
        let mut command = vec![format!("cargo lesson run {word} --mine --replay {path}")];
        command.extend(failure.trial.flags());
        match &failure.fault {
            Fault::NotWritten(_) => return Ok(()),
            Fault::Hung => detail("Look for a loop that never ends."),
            Fault::Unmet { at_ms, .. } => command.push(format!("--pause-at {at_ms}")),
            _ => {}
        }
        detail(&format!("To watch it: {}", paint(CYAN, command.join(" "))));
        Ok(())
    }

    /// Closes a check that failed, with `advice` for a student who has made a start.
    pub fn not_yet(&self, advice: &str) -> Result<()> {
        if !self.playground.has_started(self.assignment) {
            return Ok(());
        }
        let (topic, verdict) = (self.assignment.topic(), paint(RED.bold(), "Not yet."));
        if self.playground.is_unchanged(topic)? {
            let copy = typed(&self.playground.copy(topic));
            say(format!(
                "\n{verdict} Your copy is unchanged. Edit the files in {copy}, and save them."
            ));
            self.warn_of_edited_lesson()?;
        } else {
            say(format!("\n{verdict} {advice}"));
        }
        if let Assignment::Exercise(lesson) = self.assignment
            && self.playground.has_gaps(Topic::Lesson(lesson))
            && self.playground.progress(Assignment::Gaps(lesson))? == [false]
        {
            let number = lesson.number;
            say(format!(
                "This was the exercise. To check your gaps, use `cargo lesson check {number} --gaps`."
            ));
        }
        Ok(())
    }

    pub fn warn_of_edited_lesson(&self) -> Result<()> {
        let topic = self.assignment.topic();
        let kind = topic.kind();
        for file in self.playground.edited_in_lesson(topic)? {
            say(format!(
                "{} has changed since `start`, but that is the {kind}. If you have edited it, \
                 make the change in your copy and undo it in the {kind}. If you have undone an \
                 experiment there, your copy still has that experiment.",
                paint(BOLD, typed(&file))
            ));
        }
        Ok(())
    }
}

fn name_the_keys() {
    let keys = "In the window, F1 shows the watch values, F2 pauses and F4 goes back a second.";
    say(format!("\n{}", paint(DIM, keys)));
}
