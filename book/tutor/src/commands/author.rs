//! For those who write lessons: `lint`, `save-solution` and `prove`.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::practise::not_started;
use crate::book::{Page, missing_parts};
use crate::contents::Contents;
use crate::exercise::Exercise;
use crate::practice::judge::{self, Fault, SEVERAL_SEEDS};
use crate::practice::{cargo, playground::Playground, workshop::Workshop};
use crate::step::{Size, Step};
use crate::terminal::{DIM, GREEN, RED, paint, say, typed};
use crate::workbook::{Lesson, Workbook};
use crate::{diff, files};

/// Makes the checks of the book's build on some lessons or pages, or on all.
pub fn lint(workbook: &Workbook, wanted: &[String]) -> Result<bool> {
    let contents = Contents::read(workbook)?;
    let mut pages = Vec::new();
    for word in wanted {
        pages.push(match word.strip_suffix(".md") {
            Some(_) => word.trim_start_matches("book/src/").to_owned(),
            None => workbook.lesson(word)?.chapter(),
        });
    }
    if wanted.is_empty() {
        pages.extend(contents.entries.iter().map(|entry| entry.file.clone()));
        let lessons = workbook.lessons.iter();
        let unlisted = lessons.filter(|lesson| contents.entry(lesson).is_none());
        pages.extend(unlisted.map(Lesson::chapter));
    }

    let mut clean = true;
    for file in pages {
        let mut problems = match files::read_text(&workbook.root.join("book/src").join(&file)) {
            Ok(source) => Page::expand(workbook, &contents, &file, &source).problems,
            Err(error) => vec![format!("{error:#}")],
        };
        let mut size = String::new();
        if let Some(lesson) = workbook.lessons.iter().find(|it| it.chapter() == file) {
            problems.extend(missing_parts(workbook, &contents, lesson));
            if let Ok(step) = Step::to(lesson, workbook) {
                size = step.size().to_string();
            }
        }
        report(problems.is_empty(), &file, &size);
        problems.iter().for_each(|it| say(format!("      {it}")));
        clean &= problems.is_empty();
    }
    Ok(clean)
}

/// Stores the playground's copy of a lesson as its exercise's solution.
pub fn save_solution(workbook: &Workbook, lesson: &Lesson) -> Result<()> {
    let playground = Playground::of(workbook);
    ensure!(playground.has(lesson), not_started(lesson));
    let solved = files::read_folder(&playground.copy(lesson))?;
    let changes = diff::changes(lesson.files()?, &solved);
    ensure!(!changes.is_empty(), "the copy is the same as the lesson");

    let patch = Exercise::of(lesson)?.patch_file();
    files::update(&patch, diff::unified(&changes))?;
    say(format!("Wrote {} ({}).", typed(&patch), Size::of(&changes)));
    for change in &changes {
        let size = Size::of(std::slice::from_ref(change));
        say(format!("  {size:10}{}", change.path));
    }
    Ok(())
}

/// Shows that each untouched lesson fails its exercise, and that each solution passes.
pub fn prove(workbook: &Workbook, wanted: &[String]) -> Result<bool> {
    let named = wanted.iter().map(|word| workbook.lesson(word));
    let mut lessons: Vec<&Lesson> = named.collect::<Result<_>>()?;
    if wanted.is_empty() {
        lessons.extend(workbook.lessons.iter().filter(|it| !it.is_bare()));
    }

    let untouched = cargo::build_lessons(workbook, &lessons)?;
    let example = |lesson: &Lesson| format!("solved_{}", lesson.slug);
    let mut workshop = Workshop::open(workbook)?;
    let mut exercises = Vec::new();
    for lesson in &lessons {
        exercises.push(Exercise::of(lesson).and_then(|exercise| {
            workshop.add(&example(lesson), &exercise.solved()?)?;
            Ok(exercise)
        }));
    }
    let solved = workshop.build()?;

    let mut all_hold = true;
    for (lesson, exercise) in lessons.iter().zip(exercises) {
        let proof = exercise.and_then(|exercise| {
            let untouched = untouched.get(&lesson.name);
            let solved = solved.get(&example(lesson));
            prove_one(
                &exercise,
                untouched.context("the lesson does not compile")?,
                solved.context("the solution does not compile")?,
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
fn prove_one(exercise: &Exercise, untouched: &Path, solved: &Path) -> Result<String> {
    let checks = exercise.checks()?;
    for outcome in judge::judge(solved, &checks, SEVERAL_SEEDS)? {
        if let Some(failure) = outcome.failure {
            let (path, seed) = (typed(&outcome.replay.path), failure.seed.unwrap_or(0));
            let why = match failure.fault {
                Fault::Crashed(lines) => lines.join("\n"),
                fault => fault.summary(),
            };
            bail!("the solution fails {path} with seed {seed}: {why}");
        }
    }
    match judge::first_fault(&judge::judge(untouched, &checks, SEVERAL_SEEDS)?) {
        Some(fault @ Fault::Unmet { .. }) => Ok(format!("untouched, {}", fault.summary())),
        Some(fault) => bail!(
            "the lesson should miss an expectation, but {}",
            fault.summary()
        ),
        None => bail!("the untouched lesson passes"),
    }
}

fn report(good: bool, subject: &str, detail: &str) {
    let (style, verdict) = if good { (GREEN, "  ok") } else { (RED, "FAIL") };
    let line = format!("{}  {subject:28} {detail}", paint(style, verdict));
    say(line.trim_end());
}
