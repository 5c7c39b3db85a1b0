//! Working on a lesson or a project: `run`, `start`, `hint` and `solution`.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{ExitCode, ExitStatus};

use anyhow::{Context, Result, ensure};

use super::browse::print_patch;
use crate::assignment::Assignment;
use crate::exercise::{Exercise, patch_parts};
use crate::gaps::Gaps;
use crate::practice::{cargo, launch, playground::Playground, workshop::Workshop};
use crate::project::Stage;
use crate::task::Task;
use crate::terminal::{BOLD, CYAN, paint, plain, say, suggest, typed};
use crate::topic::Topic;
use crate::workbook::Workbook;

/// Runs the book's program, or the student's copy, and ends as it does.
pub fn run(workbook: &Workbook, topic: Topic, mine: bool, flags: &[OsString]) -> Result<ExitCode> {
    let status = if mine {
        run_copy(workbook, topic, flags)?
    } else if let Some(program) = build_example(workbook, topic)? {
        Some(launch::start(workbook, &program, flags)?.wait()?)
    } else {
        None
    };
    let code = status.and_then(|status| u8::try_from(status.code()?).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}

/// Gives no status if the copy does not build.
fn run_copy(workbook: &Workbook, topic: Topic, flags: &[OsString]) -> Result<Option<ExitStatus>> {
    ensure_copy(&Playground::of(workbook), topic)?;
    let mut workshop = Workshop::open(workbook)?;
    let program = workshop.build_copy(topic)?;
    let run = |program: PathBuf| launch::run_aside(workbook, workshop, &program, flags);
    program.map(run).transpose()
}

/// Builds the book's own program for `topic`.
fn build_example(workbook: &Workbook, topic: Topic) -> Result<Option<PathBuf>> {
    let (build, name) = (cargo::command(workbook, "build"), topic.example());
    Ok(cargo::build_examples(build, [name.as_str()].into_iter())?.remove(&name))
}

pub fn ensure_copy(playground: &Playground, topic: Topic) -> Result<()> {
    ensure!(
        playground.has(topic),
        not_started(playground, Assignment::of(topic, false)?)
    );
    Ok(())
}

/// Why there is no copy to do `assignment` in, and how to get one.
pub fn not_started(playground: &Playground, assignment: Assignment) -> String {
    let (topic, words) = (assignment.topic(), assignment.words());
    if playground.has(topic) {
        let copy = typed(&playground.copy(topic));
        format!(
            "{copy} was made without gaps; rename it, and `cargo lesson start {words}` makes a copy with them"
        )
    } else {
        let (kind, word) = (topic.kind(), topic.word());
        format!("you have no copy of {kind} {word} yet; `cargo lesson start {words}` makes one")
    }
}

pub fn start(workbook: &Workbook, assignment: Assignment, solved: bool) -> Result<()> {
    let (playground, topic) = (Playground::of(workbook), assignment.topic());
    let folder = playground.copy(topic);
    let copy = typed(&folder);
    if !playground.has(topic) {
        playground.start(workbook, assignment, solved)?;
        say(format!("Copied {} to {copy}.", topic.name()));
    } else if playground.has_gaps(topic) && !assignment.is_gaps() && !solved {
        say(format!(
            "The exercise goes on in {copy}, with the code that you wrote there."
        ));
    } else {
        say(format!(
            "{copy} is already there, and is left as it is. To start afresh, rename it first."
        ));
    }
    if !playground.has_started(assignment) {
        say("It has no gaps: its functions are the lesson's own.");
        return Ok(());
    }

    let (word, words) = (topic.word(), assignment.words());
    let mut next = vec![(format!("run {word} --mine"), "play your copy")];
    // An author starts a copy in order to write the exercise, so it may not be there yet.
    if !matches!(assignment, Assignment::Exercise(it) if !it.exercise_folder().join("task.md").exists())
    {
        show_task(&playground, assignment)?;
        next.push((
            format!("check {words}"),
            "see whether it does what is asked",
        ));
        next.push((format!("hint {words}"), "get a nudge"));
    }
    say(format!(
        "\nEdit your copy, and not the {}. The place to work is:",
        topic.kind()
    ));
    for file in files_to_edit(assignment)? {
        say(format!("  {}", paint(BOLD, typed(&folder.join(file)))));
    }
    say("");
    for (command, purpose) in next {
        suggest(&format!("cargo lesson {command}"), purpose);
    }
    Ok(())
}

fn show_task(playground: &Playground, assignment: Assignment) -> Result<()> {
    let show =
        |title: String, text: &str| say(format!("\n{}\n\n{}", paint(BOLD, title), plain(text)));
    match assignment {
        Assignment::Gaps(lesson) => show(
            format!("Gaps: {}", Gaps::of(lesson)?.names()),
            "Replace each `todo!()` with your own code. The comment above it says what to write.\n\
             Until then, the game stops with `not yet implemented` when it reaches one.",
        ),
        Assignment::Exercise(lesson) => {
            let Exercise { title, task, .. } = Exercise::of(lesson)?;
            show(format!("Exercise: {title}"), &task);
        }
        Assignment::Project(project) => {
            say("Read the project's page in the book first: it has the rules and the watch names.");
            if let Some(index) = playground
                .progress(assignment)?
                .iter()
                .position(|passed| !passed)
            {
                show_stage(&project.stages()?, index);
            }
        }
    }
    Ok(())
}

pub fn show_stage(stages: &[Stage], index: usize) {
    let Task { title, text } = &stages[index].task;
    let heading = format!("Stage {} of {}: {title}", index + 1, stages.len());
    say(format!("\n{}\n\n{}", paint(BOLD, heading), plain(text)));
}

fn files_to_edit(assignment: Assignment) -> Result<Vec<String>> {
    Ok(match assignment {
        Assignment::Gaps(lesson) => {
            let files = Gaps::of(lesson)?.all.into_iter().map(|gap| gap.file);
            Vec::from_iter(files.collect::<BTreeSet<_>>())
        }
        Assignment::Exercise(it) if it.exercise_folder().join("solution.patch").exists() => {
            Exercise::of(it)?.files_to_edit()?
        }
        _ => vec!["main.rs".to_owned()],
    })
}

/// Shows the hints up to number `wanted`.
pub fn hint(assignment: Assignment, wanted: usize) -> Result<()> {
    let hints = assignment.hints()?;
    let (count, words) = (hints.len(), assignment.words());
    for (number, hint) in (1..=wanted).zip(hints) {
        let heading = paint(BOLD, format!("Hint {number} of {count}"));
        say(format!("{heading}\n{}\n", plain(&hint)));
    }
    let (lead, command) = if wanted < count {
        ("For another", format!("hint {words} {}", wanted + 1))
    } else {
        ("If you are still stuck", format!("solution {words}"))
    };
    let command = paint(CYAN, format!("cargo lesson {command}"));
    say(format!("{lead}: {command}"));
    Ok(())
}

/// An exercise changes code, so its solution is a diff. The others are new code, shown whole.
pub fn solution(assignment: Assignment) -> Result<()> {
    let show = |path: PathBuf, code: &str| {
        say(format!(
            "{}\n{code}",
            paint(BOLD, format!("// {}", typed(&path)))
        ));
    };
    match assignment {
        Assignment::Exercise(lesson) => {
            for part in patch_parts(&Exercise::of(lesson)?.patch()?)? {
                print_patch(part.patch().as_text().context("the solution is not text")?);
            }
        }
        Assignment::Gaps(lesson) => {
            for gap in Gaps::of(lesson)?.all {
                let code = &lesson.files()?[&gap.file][gap.function.whole];
                show(lesson.folder().join(&gap.file), &textwrap::dedent(code));
            }
        }
        Assignment::Project(project) => {
            let mut files = Vec::from_iter(project.solution()?);
            files.sort_by_key(|(path, _)| path != "main.rs");
            for (path, code) in files {
                show(project.solution_folder().join(path), &code);
            }
        }
    }
    Ok(())
}
