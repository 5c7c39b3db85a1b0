//! Working on a lesson: `run`, `start`, `hint` and `solution`.

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};

use super::browse::print_changes;
use crate::diff;
use crate::exercise::Exercise;
use crate::practice::{cargo, playground::Playground, workshop::Workshop};
use crate::terminal::{BOLD, CYAN, paint, say, typed};
use crate::workbook::{Lesson, Workbook};

/// Runs the lesson, or the student's copy, and ends as it does.
pub fn run(
    workbook: &Workbook,
    lesson: &Lesson,
    mine: bool,
    flags: &[OsString],
) -> Result<ExitCode> {
    let built = if mine {
        ensure!(Playground::of(workbook).has(lesson), not_started(lesson));
        let mut workshop = Workshop::open(workbook)?;
        workshop.add_mine(lesson);
        workshop.build()?
    } else {
        cargo::build_lessons(workbook, &[lesson])?
    };
    let Some(program) = built.values().next() else {
        return Ok(ExitCode::FAILURE);
    };
    let status = Command::new(program)
        .args(flags)
        .status()
        .with_context(|| format!("cannot start {}", program.display()))?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}

pub fn not_started(lesson: &Lesson) -> String {
    let number = lesson.number;
    format!("you have no copy of lesson {number} yet; `cargo lesson start {number}` makes one")
}

pub fn start(workbook: &Workbook, lesson: &Lesson, solved: bool) -> Result<()> {
    let playground = Playground::of(workbook);
    let copy = typed(&playground.copy(lesson));
    if playground.has(lesson) {
        say(format!(
            "{copy} is already there, and is left as it is. To start afresh, rename it first."
        ));
    } else {
        let sources = if solved {
            Exercise::of(lesson)?.solved()?
        } else {
            lesson.files()?.clone()
        };
        playground.start(workbook, lesson, &sources)?;
        say(format!("Copied {} to {copy}.", lesson.name));
    }

    let number = lesson.number;
    let mut next = vec![(format!("run {number} --mine"), "play your copy")];
    // An author starts a copy in order to write the exercise, so it may not be there yet.
    if lesson.exercise_folder().join("task.md").exists() {
        let exercise = Exercise::of(lesson)?;
        let title = paint(BOLD, format!("Exercise: {}", exercise.title));
        say(format!("\n{title}\n\n{}", exercise.task));
        next.push((
            format!("check {number}"),
            "see whether it does what is asked",
        ));
        next.push((format!("hint {number}"), "get a nudge"));
    }
    say("");
    for (command, purpose) in next {
        let command = paint(CYAN, format!("cargo lesson {command:15}"));
        say(format!("  {command}{purpose}"));
    }
    Ok(())
}

/// Shows the hints up to number `wanted`.
pub fn hint(lesson: &Lesson, wanted: usize) -> Result<()> {
    let hints = Exercise::of(lesson)?.hints;
    let (count, lesson) = (hints.len(), lesson.number);
    for (number, hint) in (1..=wanted).zip(hints) {
        let heading = paint(BOLD, format!("Hint {number} of {count}"));
        say(format!("{heading}\n{hint}\n"));
    }
    let (lead, command) = if wanted < count {
        ("For another", format!("hint {lesson} {}", wanted + 1))
    } else {
        ("If you are still stuck", format!("solution {lesson}"))
    };
    let command = paint(CYAN, format!("cargo lesson {command}"));
    say(format!("{lead}: {command}"));
    Ok(())
}

pub fn solution(lesson: &Lesson) -> Result<()> {
    let solved = Exercise::of(lesson)?.solved()?;
    print_changes(&diff::changes(lesson.files()?, &solved));
    Ok(())
}
