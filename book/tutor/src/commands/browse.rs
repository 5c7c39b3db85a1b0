//! Looking round the workbook: `list`, `diff` and `book`.

use anyhow::{Context, Result};
use diffy::{Patch, PatchFormatter};

use crate::assignment::Assignment;
use crate::contents::Contents;
use crate::diff;
use crate::practice::{cargo, playground::Playground};
use crate::step::Step;
use crate::terminal::{BOLD, DIM, GREEN, paint, print, say};
use crate::topic::Topic;
use crate::workbook::{Lesson, Workbook};

pub fn list(workbook: &Workbook) -> Result<()> {
    let contents = Contents::read(workbook)?;
    let playground = Playground::of(workbook);
    let topics = contents.topics(workbook);
    let widest =
        |width: &dyn Fn(Topic) -> usize| topics.iter().map(|it| width(*it)).max().unwrap_or(0);
    let slugs = widest(&|topic| topic.slug().len());
    let titles = widest(&|topic| contents.title(topic).chars().count());

    let mut current_part = None;
    // For each kind of assignment, how many are passed and how many there are.
    let mut totals = [
        ("exercises", 0, 0),
        ("lessons' gaps", 0, 0),
        ("projects", 0, 0),
    ];
    for &topic in &topics {
        let part = contents.entry(topic).map(|entry| &entry.part);
        if let Some(heading) = part.filter(|_| part != current_part) {
            say(format!("\n{}", paint(BOLD, heading)));
            current_part = part;
        }
        let mut states = Vec::new();
        for assignment in Assignment::all_of(topic) {
            let progress = playground.progress(assignment)?;
            states.extend(state(&playground, assignment, &progress));
            let (_, passed, all) = &mut totals[match assignment {
                Assignment::Exercise(_) => 0,
                Assignment::Gaps(_) => 1,
                Assignment::Project(_) => 2,
            }];
            *passed += usize::from(!progress.contains(&false));
            *all += 1;
        }
        if topic.is_bare() && playground.has(topic) {
            states.push("started".to_owned());
        }
        let (number, size) = match topic {
            Topic::Lesson(lesson) => {
                let added = Step::to(lesson, workbook)?.size().added;
                (topic.word(), format!("+{added} lines"))
            }
            Topic::Project(_) => (String::new(), "project".to_owned()),
        };
        let (slug, title, size) = (
            topic.slug(),
            contents.title(topic),
            paint(DIM, format!("{size:>10}")),
        );
        let row = format!(
            "{number:>4}  {slug:slugs$}  {title:titles$}  {size}  {}",
            states.join(", ")
        );
        say(row.trim_end());
    }

    let totals = totals.iter().filter(|(_, _, all)| *all > 0);
    let totals: Vec<String> = totals
        .map(|(kind, passed, all)| format!("{passed} of {all} {kind}"))
        .collect();
    say(format!("\nYou have passed {}.", totals.join(", ")));
    Ok(())
}

/// How far the student is, given which stages have passed. Gaps are shown even before a start.
fn state(playground: &Playground, assignment: Assignment, progress: &[bool]) -> Option<String> {
    let kind = if assignment.is_gaps() {
        "gaps "
    } else if playground.has_gaps(assignment.topic()) {
        "exercise "
    } else {
        ""
    };
    let passed = progress.iter().filter(|it| **it).count();
    if !playground.has_started(assignment) {
        let is_on_offer = assignment.is_gaps() && !playground.has(assignment.topic());
        is_on_offer.then(|| paint(DIM, "has gaps"))
    } else if passed == progress.len() {
        Some(paint(GREEN, format!("{kind}passed")))
    } else if progress.len() > 1 {
        Some(format!("{passed} of {} stages", progress.len()))
    } else if assignment.is_gaps() || kind.is_empty() {
        Some(format!("{kind}started"))
    } else {
        Some("exercise to do".to_owned())
    }
}

/// The step into `lesson`, or the way from it to `other`.
pub fn diff(workbook: &Workbook, lesson: &Lesson, other: Option<&Lesson>) -> Result<()> {
    let (old, new) = match other {
        Some(other) => (lesson.files()?, other.files()?),
        None => {
            let step = Step::to(lesson, workbook)?;
            (step.before, step.after)
        }
    };
    for change in diff::changes(old, new) {
        print_patch(&change.patch());
    }
    Ok(())
}

pub fn print_patch(patch: &Patch<str>) {
    print(PatchFormatter::new().with_color().fmt_patch(patch));
}

pub fn book(workbook: &Workbook, open: bool) -> Result<bool> {
    let status = cargo::run_helper(workbook, "build-book", "mdbook")
        .args(open.then_some("--open"))
        // A reader's experiments change the lessons, and must not cost them the book.
        .env(
            "MDBOOK_PREPROCESSOR__TUTOR__COMMAND",
            "cargo lesson preprocess --draft",
        )
        .status()
        .context("cannot start cargo")?;
    Ok(status.success())
}
