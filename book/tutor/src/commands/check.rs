//! `check`: the verdict on one copy, for its student, or on a whole playground, for a teacher.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::practise::not_started;
use crate::exercise::Exercise;
use crate::files;
use crate::practice::judge::{self, Failure, Fault, OWN_SEED, Outcome, SEVERAL_SEEDS};
use crate::practice::{playground::Playground, workshop::Workshop};
use crate::replay::Replay;
use crate::terminal::{BOLD, CYAN, DIM, GREEN, RED, paint, say, typed};
use crate::workbook::{Lesson, Workbook};

/// How much of a crashed program's output is shown.
const CRASH_LINES: usize = 12;

/// Checks the student's copy against the lesson's exercise.
pub fn exercise(workbook: &Workbook, lesson: &Lesson) -> Result<bool> {
    let exercise = Exercise::of(lesson)?;
    let passed = mine(workbook, lesson, &exercise.checks()?, SEVERAL_SEEDS)?;
    let playground = Playground::of(workbook);
    playground.record(lesson, passed)?;

    let number = lesson.number;
    if passed {
        let verdict = paint(GREEN.bold(), format!("Passed: {}", exercise.title));
        say(format!(
            "\n{verdict}\n`cargo lesson solution {number}` shows one way to compare with yours."
        ));
    } else if playground.has(lesson) {
        let verdict = paint(RED.bold(), "Not yet.");
        say(format!(
            "\n{verdict} `cargo lesson hint {number}` may help."
        ));
    }
    Ok(passed)
}

/// Checks the student's copy against the replays of the lesson that follows.
pub fn next_step(workbook: &Workbook, lesson: &Lesson) -> Result<bool> {
    let next = workbook.child(lesson)?.with_context(|| {
        let name = &lesson.name;
        format!("no lesson builds on {name}, so there is no next step to check")
    })?;
    let name = &next.name;
    ensure!(!next.is_bare(), "the next lesson, {name}, has no replays");
    let mut replays = Replay::all_in(&next.replay_folder())?;
    replays.retain(|replay| replay.last_expectation.is_some());
    if replays.len() > 1 {
        // That one is there for its picture, and the others say more when they fail.
        replays.retain(|replay| !replay.path.ends_with("golden.toml"));
    }

    let passed = mine(workbook, lesson, &replays, OWN_SEED)?;
    if passed {
        let verdict = paint(GREEN.bold(), "Passed.");
        say(format!("\n{verdict} Your copy plays as {name} does."));
    } else if Playground::of(workbook).has(lesson) {
        let (verdict, number) = (paint(RED.bold(), "Not yet."), next.number);
        say(format!(
            "\n{verdict} `cargo lesson diff {number}` shows how {name} does it."
        ));
    }
    Ok(passed)
}

fn mine(
    workbook: &Workbook,
    lesson: &Lesson,
    replays: &[Replay],
    seeds: &[Option<u64>],
) -> Result<bool> {
    if !Playground::of(workbook).has(lesson) {
        say(format!("Nothing to check: {}.", not_started(lesson)));
        return Ok(false);
    }
    let mut workshop = Workshop::open(workbook)?;
    let name = workshop.add_mine(lesson);
    let Some(program) = workshop.build()?.remove(&name) else {
        say("\nYour copy does not compile. Start with the first error above.");
        return Ok(false);
    };
    let outcomes = judge::judge(&program, replays, seeds)?;
    for Outcome { replay, failure } in &outcomes {
        match failure {
            None => say(format!("{}  {}", paint(GREEN, "  ok"), replay.purpose)),
            Some(failure) => explain(lesson, replay, failure),
        }
    }
    let passed = judge::first_fault(&outcomes).is_none();
    if !passed {
        let keys = "In the window, F1 shows the watch values, F2 pauses and F4 goes back a second.";
        say(format!("\n{}", paint(DIM, keys)));
    }
    Ok(passed)
}

fn explain(lesson: &Lesson, replay: &Replay, failure: &Failure) {
    let detail = |text: &str| say(format!("      {text}"));
    say(format!("{}  {}", paint(RED, "FAIL"), replay.purpose));
    detail(&paint(BOLD, failure.fault.summary()));

    let (number, path) = (lesson.number, typed(&replay.path));
    let mut command = format!("cargo lesson run {number} --mine --replay {path}");
    if let Some(seed) = failure.seed {
        command += &format!(" --seed {seed}");
    }
    match &failure.fault {
        Fault::Crashed(lines) => {
            let ending = &lines[lines.len().saturating_sub(CRASH_LINES)..];
            ending.iter().for_each(|line| detail(line));
        }
        Fault::Hung => detail("Look for a loop that never ends."),
        Fault::Unmet { at_ms, .. } => command += &format!(" --pause-at {at_ms}"),
        Fault::EndedEarly => {}
    }
    detail(&format!("To watch it: {}", paint(CYAN, command)));
}

/// Checks every exercise in a handed-in playground, which is only read.
pub fn handed_in(workbook: &Workbook, folder: &Path) -> Result<bool> {
    let playground = Playground {
        folder: folder.to_owned(),
    };
    let lessons: Vec<&Lesson> = workbook.lessons.iter().filter(|it| !it.is_bare()).collect();
    let started = lessons.iter().filter(|it| playground.has(it)).count();
    ensure!(
        started > 0,
        "{} holds no copy of a lesson; name the playground folder itself",
        folder.display()
    );

    let example = |lesson: &Lesson| format!("handed_in_{}", lesson.slug);
    let mut workshop = Workshop::open(workbook)?;
    for lesson in &lessons {
        // Cargo would refuse the whole batch for one program with no `main.rs`.
        let copy = playground.copy(lesson);
        if copy.join("main.rs").is_file() {
            workshop.add(&example(lesson), &files::walk(&copy)?)?;
        }
    }
    let built = workshop.build()?;

    let slugs = lessons.iter().map(|it| it.slug.len()).max().unwrap_or(0);
    let row =
        |number: &str, slug: &str, result: &str| format!("{number:>3}  {slug:slugs$}  {result}");
    say(paint(BOLD, row("no.", "lesson", "result")));
    let mut passed = 0;
    for lesson in &lessons {
        let failed = |why: &str| format!("{}  {why}", paint(RED, "failed"));
        let result = match built.get(&example(lesson)) {
            None if !playground.has(lesson) => paint(DIM, "not started"),
            None => failed("it does not compile"),
            Some(program) => {
                let checks = Exercise::of(lesson)?.checks()?;
                match judge::first_fault(&judge::judge(program, &checks, SEVERAL_SEEDS)?) {
                    Some(fault) => failed(&fault.summary()),
                    None => {
                        passed += 1;
                        paint(GREEN, "passed")
                    }
                }
            }
        };
        say(row(&lesson.number.to_string(), &lesson.slug, &result));
    }
    let (failed, untouched) = (started - passed, lessons.len() - started);
    say(format!(
        "\n{passed} passed, {failed} failed, {untouched} not started."
    ));
    Ok(failed == 0)
}
