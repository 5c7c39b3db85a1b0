//! What every lesson and project must have before the book will build.

use anyhow::{Result, ensure};

use super::page::{Listed, Shown};
use crate::contents::Contents;
use crate::diff::{Change, Kind, Row};
use crate::exercise::Exercise;
use crate::gaps::{Gap, Gaps};
use crate::replay::{Replay, Variety};
use crate::step::Step;
use crate::topic::Topic;
use crate::workbook::{Lesson, Workbook};

/// Which of its page, picture, replays, gaps, exercise or stages the topic lacks.
pub fn missing_parts(workbook: &Workbook, contents: &Contents, topic: Topic) -> Vec<String> {
    let mut parts = vec![has_page(contents, topic)];
    match topic {
        Topic::Lesson(lesson) => {
            parts.push(has_golden_frame(workbook, lesson));
            if !lesson.is_bare() {
                parts.extend([
                    has_replays(lesson),
                    Gaps::ensure_planned(lesson),
                    has_exercise(lesson),
                ]);
            }
        }
        Topic::Project(project) => {
            parts.extend([project.start().map(drop), project.solution().map(drop)]);
        }
    }
    let missing = parts.into_iter().filter_map(Result::err);
    missing
        .map(|error| format!("{}: {error:#}", topic.name()))
        .collect()
}

fn has_page(contents: &Contents, topic: Topic) -> Result<()> {
    ensure!(
        contents.entry(topic).is_some(),
        "book/src/SUMMARY.md does not list {}",
        topic.page()
    );
    Ok(())
}

fn has_golden_frame(workbook: &Workbook, lesson: &Lesson) -> Result<()> {
    let frame = lesson.golden_frame();
    ensure!(frame.is_file(), "there is no {}", workbook.relative(&frame));
    Ok(())
}

fn has_replays(lesson: &Lesson) -> Result<()> {
    let replays = Replay::all_in(&lesson.replay_folder(), Variety::Nothing)?;
    ensure!(
        replays.iter().any(|it| it.path.ends_with("golden.toml")),
        "its replays lack golden.toml"
    );
    Ok(())
}

fn has_exercise(lesson: &Lesson) -> Result<()> {
    let exercise = Exercise::of(lesson)?;
    exercise.checks()?;
    exercise.solved().map(drop)
}

/// What a chapter should have shown of its step, and did not.
pub(super) fn not_shown(step: &Step, shown: &Shown) -> Vec<String> {
    let directives = [
        ("{{#lesson}}", shown.opening),
        (
            "{{#gaps}}",
            shown.gaps.is_some() || !Gaps::exist(step.lesson),
        ),
        ("{{#exercise}}", shown.exercise || step.lesson.is_bare()),
        ("{{#diff}}", shown.diff),
    ];
    let directives = directives
        .into_iter()
        .filter(|(_, present)| !present)
        .map(|(directive, _)| format!("the chapter has no {directive}"));
    let files = step
        .changes
        .iter()
        .filter(|change| needs_showing(change) && !shown.files.contains(&change.path))
        .map(|change| format!("the step changes {}, but no listing shows it", change.path));
    directives.chain(files).collect()
}

/// The directives that a project's page should have had, and did not.
pub(super) fn not_shown_of_project(shown: &Shown) -> Vec<String> {
    let directives = [
        ("{{#project}}", shown.opening),
        ("{{#stages}}", shown.stages),
        ("{{#hints}}", shown.hints),
    ];
    let absent = directives.into_iter().filter(|(_, present)| !present);
    absent
        .map(|(directive, _)| format!("the page has no {directive}"))
        .collect()
}

/// The first listing that shows the code of a gap before the reader is invited to write it.
pub(super) fn given_away(lesson: &Lesson, shown: &Shown, listings: &[Listed]) -> Option<String> {
    let (invitation, gaps, files) = (shown.gaps?, Gaps::of(lesson).ok()?, lesson.files().ok()?);
    let mut early = listings.iter().filter(|listed| listed.line < invitation);
    early.find_map(|listed| {
        let gap = gaps.all.iter().find(|gap| {
            listed.path == format!("lessons/{}/{}", lesson.name, gap.file)
                && listed
                    .rows
                    .iter()
                    .any(|row| is_only_in(gap, &files[&gap.file], row))
        })?;
        let (line, item) = (listed.line, &gap.item);
        Some(format!(
            "line {line} shows the gap `{item}`, so {{{{#gaps}}}} must come before it"
        ))
    })
}

/// Whether `row` is a line of the gap's body, and of no other part of its file.
fn is_only_in(gap: &Gap, source: &str, row: &Row) -> bool {
    let count = |text: &str| {
        text.lines()
            .filter(|it| it.trim() == row.text.trim())
            .count()
    };
    let in_body = count(&source[gap.function.body.clone()]);
    let is_code = row.kind != Kind::Removed && row.text.contains(char::is_alphanumeric);
    is_code && in_body > 0 && in_body == count(source)
}

/// A deleted file has nothing to show, and a header or an import has nothing to explain.
fn needs_showing(change: &Change) -> bool {
    let is_routine = |text: &str| {
        ["//!", "mod ", "use "]
            .iter()
            .any(|it| text.starts_with(it))
    };
    let is_code = |row: &Row| !row.text.is_empty() && !is_routine(&row.text);
    change.new.is_some() && change.rows().iter().any(|it| it.is_change() && is_code(it))
}
