//! `prove`: each exercise fails untouched, and passes solved.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::exercise::Exercise;
use crate::practice::judge::{self, Judge, SEVERAL_SEEDS};
use crate::practice::{verdict::Fault, workshop::Workshop};
use crate::terminal::{DIM, paint, report, typed};
use crate::workbook::{Lesson, Workbook};

/// Shows that each untouched lesson fails its exercise, and that each solution passes.
pub fn prove(workbook: &Workbook, wanted: &[String]) -> Result<bool> {
    let named = wanted.iter().map(|word| workbook.lesson(word));
    let mut lessons: Vec<&Lesson> = named.collect::<Result<_>>()?;
    if wanted.is_empty() {
        lessons.extend(workbook.lessons.iter().filter(|it| !it.is_bare()));
    }

    let mut workshop = Workshop::open(workbook)?;
    let mut exercises = Vec::new();
    for lesson in &lessons {
        exercises.push(Exercise::of(lesson).and_then(|exercise| {
            let solved = workshop.add(&format!("solved_{}", lesson.slug), &exercise.solved()?)?;
            Ok((exercise, workshop.add_untouched(lesson)?, solved))
        }));
    }
    let built = workshop.build()?;
    let judge = Judge::new(&workshop, &workbook.root, SEVERAL_SEEDS);

    let mut all_hold = true;
    for (lesson, exercise) in lessons.iter().zip(exercises) {
        let proof = exercise.and_then(|(exercise, untouched, solved)| {
            prove_one(
                &judge,
                &exercise,
                built
                    .get(&untouched)
                    .context("the lesson does not compile")?,
                built
                    .get(&solved)
                    .context("the solution does not compile")?,
            )
        });
        all_hold &= proof.is_ok();
        match proof {
            Ok(first_words) => report(true, &lesson.name, &paint(DIM, first_words)),
            Err(error) => report(false, &lesson.name, &format!("{error:#}")),
        }
    }
    Ok(all_hold)
}

/// Returns what `check` first tells a student who has changed nothing.
fn prove_one(
    judge: &Judge,
    exercise: &Exercise,
    untouched: &Path,
    solved: &Path,
) -> Result<String> {
    let checks = exercise.checks()?;
    for check in &checks {
        if judge.expects_nothing(solved, check)? {
            bail!("{} expects nothing", typed(&check.path));
        }
    }
    for outcome in judge.play_all(solved, &checks)? {
        if let Some(failure) = outcome.failure {
            let (path, seed) = (typed(&outcome.replay.path), failure.seed.unwrap_or(0));
            let why = failure.fault.summary();
            bail!("the solution fails {path} with seed {seed}: {why}");
        }
    }
    match judge::first_fault(&judge.play_all(untouched, &checks)?) {
        Some(fault @ Fault::Unmet { .. }) => Ok(format!("untouched, {}", fault.summary())),
        Some(fault) => bail!(
            "the lesson should miss an expectation, but {}",
            fault.summary()
        ),
        None => bail!("the untouched lesson passes"),
    }
}
