//! Working on a lesson: `run`, `start`, `hint` and `solution`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{ExitCode, ExitStatus};

use anyhow::{Context, Result, ensure};

use super::browse::print_patch;
use crate::exercise::{Exercise, patch_parts};
use crate::practice::{cargo, launch, playground::Playground, workshop::Workshop};
use crate::terminal::{BOLD, CYAN, paint, say, suggest, typed};
use crate::workbook::{Lesson, Workbook};

/// Runs the lesson, or the student's copy, and ends as it does.
pub fn run(
    workbook: &Workbook,
    lesson: &Lesson,
    mine: bool,
    flags: &[OsString],
) -> Result<ExitCode> {
    let status = if mine {
        run_copy(workbook, lesson, flags)?
    } else if let Some(program) = cargo::build_lessons(workbook, &[lesson])?.get(&lesson.name) {
        Some(launch::start(workbook, program, flags)?.wait()?)
    } else {
        None
    };
    let code = status.and_then(|status| u8::try_from(status.code()?).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}

/// Gives no status if the copy does not build.
fn run_copy(
    workbook: &Workbook,
    lesson: &Lesson,
    flags: &[OsString],
) -> Result<Option<ExitStatus>> {
    let playground = Playground::of(workbook);
    ensure!(playground.has(lesson), not_started(lesson));
    let mut workshop = Workshop::open(workbook)?;
    let program = workshop.build_copy(lesson)?;
    let run = |program: PathBuf| launch::run_aside(workbook, workshop, &program, flags);
    program.map(run).transpose()
}

pub fn not_started(lesson: &Lesson) -> String {
    let number = lesson.number;
    format!("you have no copy of lesson {number} yet; `cargo lesson start {number}` makes one")
}

pub fn start(workbook: &Workbook, lesson: &Lesson, solved: bool) -> Result<()> {
    let playground = Playground::of(workbook);
    let folder = playground.copy(lesson);
    let copy = typed(&folder);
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
    let mut to_edit = vec!["main.rs".to_owned()];
    // An author starts a copy in order to write the exercise, so it may not be there yet.
    if lesson.exercise_folder().join("task.md").exists() {
        let exercise = Exercise::of(lesson)?;
        let title = paint(BOLD, format!("Exercise: {}", exercise.title));
        say(format!("\n{title}\n\n{}", exercise.task));
        if exercise.patch_file().exists() {
            to_edit = exercise.files_to_edit()?;
        }
        next.push((
            format!("check {number}"),
            "see whether it does what is asked",
        ));
        next.push((format!("hint {number}"), "get a nudge"));
    }
    say("\nEdit your copy, and not the lesson. The place to work is:");
    for file in to_edit {
        say(format!("  {}", paint(BOLD, typed(&folder.join(file)))));
    }
    say("");
    for (command, purpose) in next {
        suggest(&format!("cargo lesson {command}"), purpose);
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
    for part in patch_parts(&Exercise::of(lesson)?.patch()?)? {
        print_patch(part.patch().as_text().context("the solution is not text")?);
    }
    Ok(())
}
