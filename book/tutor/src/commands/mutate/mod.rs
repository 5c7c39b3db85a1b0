//! `mutate`: how many small mistakes the checks of gaps and projects would catch.

mod build;
mod mutations;
mod observe;
mod subject;
mod weave;

use std::fmt;
use std::path::Path;
use std::process::{self, Command};

use anyhow::{Result, bail, ensure};

use crate::practice::judge::Judge;
use crate::replay::Replay;
use crate::terminal::{report, say, typed};
use crate::workbook::Workbook;
use build::{MUTANT, Mutants};
use mutations::Mutation;
use observe::{Difference, Observer};
use subject::Subject;

const GOAL_PERCENT: usize = 90;

#[derive(clap::Args)]
pub struct Options {
    /// Lessons and projects [default: all]
    #[arg(value_name = "LESSON|PROJECT")]
    pub names: Vec<String>,
    /// Mutate only this file, such as `ball.rs`; you may give several
    #[arg(long = "file", value_name = "FILE")]
    pub files: Vec<String>,
}

/// Gives whether the checks caught enough, of all the mutants together.
pub fn run(workbook: &Workbook, options: Options) -> Result<bool> {
    let subjects = subjects(workbook, &options)?;
    let builds = build::build(workbook, &subjects)?;
    // Not sooner, because others may be waiting for the workshop.
    lower_priority();

    let mut total = Tally::default();
    let mut all_measured = true;
    for (subject, mutants) in subjects.iter().zip(builds) {
        match mutants.and_then(|mutants| measure(workbook, subject, &mutants)) {
            Ok(tally) => {
                report(tally.is_enough(), &subject.name, &tally.to_string());
                total.add(&tally);
            }
            Err(error) => {
                report(false, &subject.name, &format!("{error:#}"));
                all_measured = false;
            }
        }
    }
    let is_good = all_measured && total.is_enough();
    report(is_good, "total", &total.to_string());
    Ok(is_good)
}

fn subjects(workbook: &Workbook, options: &Options) -> Result<Vec<Subject>> {
    let named = options.names.iter().map(|word| workbook.topic(word));
    let mut topics: Vec<_> = named.collect::<Result<_>>()?;
    if topics.is_empty() {
        topics.extend(workbook.topics());
    }
    let mut subjects = Vec::new();
    for topic in topics {
        subjects.extend(Subject::of(topic)?);
    }
    if !options.files.is_empty() {
        for subject in &mut subjects {
            (subject.targets).retain(|target| options.files.contains(&target.file));
        }
    }
    subjects.retain(|subject| !subject.targets.is_empty());
    ensure!(!subjects.is_empty(), "there is no function to mutate there");
    Ok(subjects)
}

/// A courtesy, so a system without `renice` goes on as it is.
fn lower_priority() {
    let id = process::id().to_string();
    _ = Command::new("renice").args(["10", "-p", &id]).output();
}

/// Plays the checks to each mutant, and prints those that survive.
fn measure(workbook: &Workbook, subject: &Subject, mutants: &Mutants) -> Result<Tally> {
    let Mutants { judge, program, .. } = mutants;
    for outcome in judge.play_all(program, &subject.checks)? {
        if let Some(failure) = outcome.failure {
            let (path, why) = (typed(&outcome.replay.path), failure.fault.summary());
            bail!("the original fails {path}: {why}");
        }
    }
    let observer = Observer::new(&workbook.root, subject, mutants)?;
    let mut checks: Vec<&Replay> = subject.checks.iter().collect();
    let mut tally = Tally::default();
    for target in &subject.targets {
        let source = &subject.files[&target.file];
        let show = |kind, mutation| {
            say(format!(
                "{kind:>10}  {}:{}",
                target.file,
                describe(mutation, source)
            ));
        };
        for (number, mutation) in target.mutants() {
            if mutants.refused.contains(&number) {
                tally.refused += 1;
                continue;
            }
            let judge = judge.with_variable(MUTANT, &number.to_string());
            if let Some(catcher) = first_to_fail(&judge, program, &checks)? {
                // The next mutant is on a line nearby, so the same check may well catch it.
                checks[..=catcher].rotate_right(1);
                tally.caught += 1;
                continue;
            }
            match observer.compare(number, !subject.art_is_free)? {
                Difference::None => {
                    tally.equivalent += 1;
                    show("equivalent", mutation);
                }
                Difference::PictureOrSound if subject.art_is_free => {
                    tally.only_art += 1;
                    show("only art", mutation);
                }
                _ => {
                    tally.survived += 1;
                    show("SURVIVED", mutation);
                }
            }
        }
    }
    Ok(tally)
}

/// The place among `checks` of one that the program fails.
fn first_to_fail(judge: &Judge, program: &Path, checks: &[&Replay]) -> Result<Option<usize>> {
    // Most mutants fail in any trial, so each check's first comes before any second.
    let rounds = checks.iter().map(|check| check.trials.len()).max();
    for round in 0..rounds.unwrap_or(0) {
        for (place, check) in checks.iter().enumerate() {
            if let Some(&trial) = check.trials.get(round)
                && judge.play(program, check, trial)?.is_some()
            {
                return Ok(Some(place));
            }
        }
    }
    Ok(None)
}

/// The line's number, and the code before and after.
fn describe(mutation: &Mutation, source: &str) -> String {
    let (head, tail) = (
        &source[..mutation.place.start],
        &source[mutation.place.end..],
    );
    let start = head.rfind('\n').map_or(0, |it| it + 1);
    let end = mutation.place.end + tail.find('\n').unwrap_or(tail.len());
    let in_one_line = |code: &str| Vec::from_iter(code.split_whitespace()).join(" ");
    let before = in_one_line(&source[start..end]);
    let after = in_one_line(&mutation.applied(source, start..end));
    let after = if after.is_empty() {
        "(deleted)"
    } else {
        &after
    };
    format!("{}  {before}  ->  {after}", head.matches('\n').count() + 1)
}

#[derive(Default)]
struct Tally {
    caught: usize,
    /// These passed the checks, and behave differently.
    survived: usize,
    /// These passed, and change only what a project leaves to its student.
    only_art: usize,
    /// These passed, and were never seen to differ.
    equivalent: usize,
    /// These do not compile.
    refused: usize,
}

impl Tally {
    fn add(&mut self, other: &Self) {
        self.caught += other.caught;
        self.survived += other.survived;
        self.only_art += other.only_art;
        self.equivalent += other.equivalent;
        self.refused += other.refused;
    }

    fn percent(&self) -> usize {
        let share = (100 * self.caught).checked_div(self.caught + self.survived);
        share.unwrap_or(100)
    }

    fn is_enough(&self) -> bool {
        self.percent() >= GOAL_PERCENT
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{} of {} caught ({}%); apart: {} only art, {} equivalent, {} do not compile",
            self.caught,
            self.caught + self.survived,
            self.percent(),
            self.only_art,
            self.equivalent,
            self.refused
        )
    }
}
