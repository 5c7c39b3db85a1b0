//! `check`: the verdict on one copy, for its student, or on a whole playground, for a teacher.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::practise::not_started;
use crate::exercise::Exercise;
use crate::files;
use crate::practice::examiner::{Examiner, Finding};
use crate::practice::judge::{self, Failure, Outcome};
use crate::practice::{playground::Playground, verdict::Fault};
use crate::replay::{Replay, USUAL_HZ, Variety};
use crate::terminal::{BOLD, CYAN, DIM, GREEN, RED, paint, say, typed};
use crate::workbook::{Lesson, Workbook};

/// Checks the student's copy against the lesson's exercise.
pub fn exercise(workbook: &Workbook, lesson: &Lesson) -> Result<bool> {
    let exercise = Exercise::of(lesson)?;
    let playground = Playground::of(workbook);
    let mut examiner = Examiner::new(workbook, &playground)?;
    let passed = mine(&mut examiner, &playground, lesson, &exercise.checks()?)?;
    playground.record(lesson, passed)?;

    let number = lesson.number;
    if passed {
        let verdict = paint(GREEN.bold(), format!("Passed: {}", exercise.title));
        say(format!(
            "\n{verdict}\n`cargo lesson solution {number}` shows one way to compare with yours."
        ));
    } else {
        let advice = format!("`cargo lesson hint {number}` may help.");
        not_yet(&playground, lesson, &advice)?;
    }
    Ok(passed)
}

/// Checks the student's copy against the replays of the lesson that follows.
pub fn next_step(workbook: &Workbook, lesson: &Lesson) -> Result<bool> {
    let next = workbook.child(lesson)?.with_context(|| {
        let name = &lesson.name;
        format!("no lesson builds on {name}, so there is no next step to check")
    })?;
    let (name, number) = (&next.name, next.number);
    ensure!(!next.is_bare(), "the next lesson, {name}, has no replays");
    let replays = goals(next)?;

    let playground = Playground::of(workbook);
    let mut examiner = Examiner::new(workbook, &playground)?;
    // A bare lesson cannot play a replay, and would open its window if it were asked to.
    if !lesson.is_bare() && examiner.passes_untouched(lesson, &replays)? {
        warn_of_edited_lesson(&playground, lesson)?;
        bail!(
            "the step to {name} cannot be checked: {} passes its replays already. The step \
             changes how the code is arranged or what is drawn, and not how the game plays. \
             Compare your work with `cargo lesson diff {number}`.",
            lesson.name
        );
    }
    let passed = if has_own_loop(&playground, lesson) {
        say("Your copy still runs its own loop. It must call `shared::run` to play a replay.");
        false
    } else {
        mine(&mut examiner, &playground, lesson, &replays)?
    };
    if passed {
        let verdict = paint(GREEN.bold(), "Passed.");
        say(format!("\n{verdict} Your copy plays as {name} does."));
    } else {
        let advice = format!("`cargo lesson diff {number}` shows how {name} does it.");
        not_yet(&playground, lesson, &advice)?;
    }
    Ok(passed)
}

fn has_own_loop(playground: &Playground, lesson: &Lesson) -> bool {
    let main = files::read_text(&playground.copy(lesson).join("main.rs"));
    lesson.is_bare() && main.is_ok_and(|main| main.contains(".run_app("))
}

/// The replays of `lesson` that a student's own version of it should pass.
fn goals(lesson: &Lesson) -> Result<Vec<Replay>> {
    let mut replays = Replay::all_in(&lesson.replay_folder(), Variety::Nothing)?;
    replays.retain(|replay| !replay.shows_a_fault());
    if replays.len() > 1 {
        // That one is there for its picture, and the others say more when they fail.
        replays.retain(|replay| !replay.path.ends_with("golden.toml"));
    }
    Ok(replays)
}

fn mine(
    examiner: &mut Examiner,
    playground: &Playground,
    lesson: &Lesson,
    replays: &[Replay],
) -> Result<bool> {
    if !playground.has(lesson) {
        say(format!("Nothing to check: {}.", not_started(lesson)));
        return Ok(false);
    }
    examiner.build(playground, &[lesson])?;
    let copy = typed(&playground.copy(lesson));
    let finding = examiner.examine(lesson, replays);
    let (program, outcomes) = match finding.context("your copy was not checked")? {
        Finding::Played(program, outcomes) => (program, outcomes),
        Finding::NoMain => {
            say(format!("Your copy, {copy}, has no main.rs."));
            return Ok(false);
        }
        Finding::DoesNotCompile => {
            say("\nYour copy does not compile. Start with the first error above.");
            return Ok(false);
        }
    };
    for Outcome { replay, failure } in &outcomes {
        match failure {
            None => say(format!("{}  {}", paint(GREEN, "  ok"), replay.purpose)),
            Some(failure) => {
                let judge = &examiner.judge;
                let forgot_dt = judge.only_the_rate_is_wrong(&program, replay, failure)?;
                explain(lesson, replay, failure, forgot_dt);
            }
        }
    }
    let passed = judge::first_fault(&outcomes).is_none();
    if !passed {
        let keys = "In the window, F1 shows the watch values, F2 pauses and F4 goes back a second.";
        say(format!("\n{}", paint(DIM, keys)));
    }
    Ok(passed)
}

fn explain(lesson: &Lesson, replay: &Replay, failure: &Failure, forgot_dt: bool) {
    let detail = |text: &str| say(format!("      {text}"));
    say(format!("{}  {}", paint(RED, "FAIL"), replay.purpose));
    for line in failure.fault.summary().lines() {
        detail(&paint(BOLD, line));
    }
    if forgot_dt {
        detail(&format!(
            "It passes at {USUAL_HZ} Hz, so a forgotten `dt` is likely. \
             Look for something that changes by a fixed amount in each update."
        ));
    }

    let (number, path) = (lesson.number, typed(&replay.path));
    let mut command = format!("cargo lesson run {number} --mine --replay {path}");
    for flag in failure.trial.flags() {
        command += &format!(" {flag}");
    }
    match &failure.fault {
        Fault::Hung => detail("Look for a loop that never ends."),
        Fault::Unmet { at_ms, .. } => command += &format!(" --pause-at {at_ms}"),
        _ => {}
    }
    detail(&format!("To watch it: {}", paint(CYAN, command)));
}

/// Closes a check that failed, with `advice` for a student who has made a start.
fn not_yet(playground: &Playground, lesson: &Lesson, advice: &str) -> Result<()> {
    if !playground.has(lesson) {
        return Ok(());
    }
    let verdict = paint(RED.bold(), "Not yet.");
    if playground.is_unchanged(lesson)? {
        let copy = typed(&playground.copy(lesson));
        say(format!(
            "\n{verdict} Your copy is unchanged. Edit the files in {copy}, and save them."
        ));
        warn_of_edited_lesson(playground, lesson)?;
    } else {
        say(format!("\n{verdict} {advice}"));
    }
    Ok(())
}

fn warn_of_edited_lesson(playground: &Playground, lesson: &Lesson) -> Result<()> {
    for file in playground.edited_in_lesson(lesson)? {
        say(format!(
            "{} has changed since `start`, but that is the lesson. If you have edited it, \
             make the change in your copy and undo it in the lesson. If you have undone an \
             experiment there, your copy still has that experiment.",
            paint(BOLD, typed(&file))
        ));
    }
    Ok(())
}

/// Checks every exercise in a handed-in playground, which is only read.
pub fn handed_in(workbook: &Workbook, folder: &Path) -> Result<bool> {
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    let playground = Playground {
        folder: folder.to_owned(),
    };
    let lessons: Vec<&Lesson> = workbook.lessons.iter().filter(|it| !it.is_bare()).collect();
    ensure!(
        lessons.iter().any(|it| playground.has(it)),
        "{} holds no copy of a lesson; name the playground folder itself",
        folder.display()
    );
    let mut examiner = Examiner::new(workbook, &playground)?;
    examiner.build(&playground, &lessons)?;

    let slugs = lessons.iter().map(|it| it.slug.len()).max().unwrap_or(0);
    let row = |number: &str, slug: &str, result: &str| {
        let result = result.replace('\n', " ");
        say(format!("{number:>3}  {slug:slugs$}  {result}"));
    };
    say(paint(BOLD, format!("no.  {:slugs$}  result", "lesson")));
    let (mut passed, mut failed, mut untouched, mut unchecked) = (0, 0, 0, 0);
    for lesson in &lessons {
        let (count, result) = if playground.has(lesson) {
            match first_reason(&mut examiner, lesson) {
                Ok(None) => (&mut passed, paint(GREEN, "passed")),
                Ok(Some(why)) => (&mut failed, format!("{}  {why}", paint(RED, "failed"))),
                Err(error) => (&mut unchecked, format!("not checked  {error:#}")),
            }
        } else {
            (&mut untouched, paint(DIM, "not started"))
        };
        *count += 1;
        row(&lesson.number.to_string(), &lesson.slug, &result);
    }
    say(format!(
        "\n{passed} passed, {failed} failed, {untouched} not started."
    ));
    for stray in playground.strays(workbook)? {
        say(format!(
            "{} was left out: it has no lesson's name, or its lesson has another copy.",
            typed(&stray)
        ));
    }
    ensure!(
        unchecked == 0,
        "{unchecked} could not be checked, through no fault of the student's"
    );
    Ok(failed == 0)
}

/// Why the copy of `lesson` fails its exercise, if it does.
fn first_reason(examiner: &mut Examiner, lesson: &Lesson) -> Result<Option<String>> {
    let checks = Exercise::of(lesson)?.checks()?;
    Ok(match examiner.examine(lesson, &checks)? {
        Finding::NoMain => Some("it has no main.rs".to_owned()),
        Finding::DoesNotCompile => Some("it does not compile".to_owned()),
        Finding::Played(_, outcomes) => judge::first_fault(&outcomes).map(Fault::summary),
    })
}
