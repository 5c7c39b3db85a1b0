//! Looking round the workbook: `list`, `diff` and `book`.

use anyhow::{Context, Result};
use diffy::{Patch, PatchFormatter};

use crate::contents::Contents;
use crate::diff;
use crate::practice::{cargo, playground::Playground};
use crate::step::Step;
use crate::terminal::{BOLD, DIM, GREEN, paint, print, say};
use crate::workbook::{Lesson, Workbook};

pub fn list(workbook: &Workbook) -> Result<()> {
    let contents = Contents::read(workbook)?;
    let playground = Playground::of(workbook);
    let lessons = &workbook.lessons;
    let widest = |width: &dyn Fn(&Lesson) -> usize| lessons.iter().map(width).max().unwrap_or(0);
    let slugs = widest(&|lesson| lesson.slug.len());
    let titles = widest(&|lesson| contents.title(lesson).chars().count());

    let mut current_part = None;
    for lesson in lessons {
        let part = contents.entry(lesson).map(|entry| &entry.part);
        if let Some(heading) = part.filter(|_| part != current_part) {
            say(format!("\n{}", paint(BOLD, heading)));
            current_part = part;
        }
        let progress = if playground.has_passed(lesson) {
            paint(GREEN, "  passed")
        } else if playground.has(lesson) {
            "  started".to_owned()
        } else {
            String::new()
        };
        let added = format!("+{}", Step::to(lesson, workbook)?.size().added);
        say(format!(
            "{:>4}  {:slugs$}  {:titles$}  {}{progress}",
            lesson.number,
            lesson.slug,
            contents.title(lesson),
            paint(DIM, format!("{added:>4} lines")),
        ));
    }

    let exercises = lessons.iter().filter(|it| !it.is_bare()).count();
    let passed = lessons.iter().filter(|it| playground.has_passed(it));
    let passed = passed.count();
    say(format!(
        "\nYou have passed {passed} of {exercises} exercises."
    ));
    Ok(())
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
