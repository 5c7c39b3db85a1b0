//! `check --next`: a student's own way to the following lesson.

use anyhow::{Context, Result, bail, ensure};

use super::mine::Checkup;
use crate::assignment::Assignment;
use crate::files;
use crate::practice::playground::Playground;
use crate::replay::{Replay, Variety};
use crate::terminal::{GREEN, paint, say};
use crate::topic::Topic;
use crate::workbook::{Lesson, Workbook};

/// Checks the student's copy against the replays of the lesson that follows.
pub fn check(workbook: &Workbook, lesson: &Lesson) -> Result<bool> {
    let next = workbook.child(lesson)?.with_context(|| {
        let name = &lesson.name;
        format!("no lesson builds on {name}, so there is no next step to check")
    })?;
    let (name, number) = (&next.name, next.number);
    ensure!(!next.is_bare(), "the next lesson, {name}, has no replays");
    let replays = goals(next)?;

    let mut checkup = Checkup::new(workbook, Assignment::Exercise(lesson))?;
    // A bare lesson cannot play a replay, and would open its window if it were asked to.
    if !lesson.is_bare() && checkup.examiner.passes_untouched(lesson, &replays)? {
        checkup.warn_of_edited_lesson()?;
        bail!(
            "the step to {name} cannot be checked: {} passes its replays already. The step \
             changes how the code is arranged or what is drawn, and not how the game plays. \
             Compare your work with `cargo lesson diff {number}`.",
            lesson.name
        );
    }
    let passed = if has_own_loop(&checkup.playground, lesson) {
        say("Your copy still runs its own loop. It must call `shared::run` to play a replay.");
        false
    } else if let Some(program) = checkup.build()? {
        checkup.play_each(&program, &replays)?
    } else {
        false
    };
    if passed {
        let verdict = paint(GREEN.bold(), "Passed.");
        say(format!("\n{verdict} Your copy plays as {name} does."));
    } else {
        let advice = format!("`cargo lesson diff {number}` shows how {name} does it.");
        checkup.not_yet(&advice)?;
    }
    Ok(passed)
}

fn has_own_loop(playground: &Playground, lesson: &Lesson) -> bool {
    let main = files::read_text(&playground.copy(Topic::Lesson(lesson)).join("main.rs"));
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
