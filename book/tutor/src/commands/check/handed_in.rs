//! `check --dir`: a table of one playground that was handed in.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::assignment::Assignment;
use crate::contents::Contents;
use crate::files;
use crate::practice::marker::{Mark, Marker};
use crate::practice::playground::{Playground, is_program};
use crate::terminal::{BOLD, DIM, GREEN, RED, one_line, paint, say, typed};
use crate::topic::Topic;
use crate::workbook::{self, Workbook};

/// How many folders deep a playground may be in what a student hands in.
const MAX_DEPTH: usize = 4;

/// The playground in a folder that was handed in.
pub struct HandedIn {
    pub playground: Playground,
    /// A sentence about each piece of work that will not be marked.
    pub left_out: Vec<String>,
}

impl HandedIn {
    /// Unzipping often adds a folder or two, so this takes the one that holds the most copies.
    pub fn find(workbook: &Workbook, folder: &Path) -> Result<Self> {
        let walk = WalkDir::new(folder)
            .max_depth(MAX_DEPTH)
            .sort_by_file_name();
        let places = walk.into_iter().filter_entry(may_hold_copies).flatten();
        let count = |place: DirEntry| (copies_in(workbook, place.path()), place.into_path());
        let mut places: Vec<(usize, PathBuf)> = places.map(count).collect();
        places.retain(|(copies, _)| *copies > 0);
        places.sort_by_key(|(copies, _)| std::cmp::Reverse(*copies));
        let mut places = places.into_iter().map(|(_, place)| place);
        let playground = Playground {
            folder: places.next().unwrap_or(folder.to_owned()),
        };
        let mut topics = workbook.topics().filter(|it| !it.is_bare());
        ensure!(
            topics.any(|it| playground.has(it)),
            "{} holds no copy of a lesson or a project",
            typed(folder)
        );

        let mut left_out = Vec::new();
        for other in places {
            let (other, taken) = (typed(&other), typed(&playground.folder));
            left_out.push(format!(
                "{other} was left out: only one playground is marked, {taken}."
            ));
        }
        for stray in playground.strays(workbook)? {
            left_out.push(format!(
                "{} was left out: it has no lesson's name, or its lesson has another copy.",
                typed(&stray)
            ));
        }
        Ok(Self {
            playground,
            left_out,
        })
    }
}

fn may_hold_copies(entry: &DirEntry) -> bool {
    let path = entry.path();
    // A student may hand in the whole workbook, whose lessons are not their work.
    let is_the_books = path.parent().is_some_and(workbook::is_at) && !path.ends_with("playground");
    let is_clutter = files::is_hidden(path) || path.join("CACHEDIR.TAG").exists();
    entry.depth() == 0
        || (entry.file_type().is_dir() && !is_the_books && !is_clutter && !is_program(path))
}

fn copies_in(workbook: &Workbook, folder: &Path) -> usize {
    let is_copy = |folder: &&PathBuf| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        is_program(folder) && workbook.topics().any(|topic| topic.is_called(&name))
    };
    files::entries(folder)
        .unwrap_or_default()
        .iter()
        .filter(is_copy)
        .count()
}

/// Everything that can be marked, in the book's order.
pub fn assignments(workbook: &Workbook) -> Result<Vec<Assignment<'_>>> {
    let topics = Contents::read(workbook)?.topics(workbook);
    Ok(topics.into_iter().flat_map(Assignment::all_of).collect())
}

pub fn check(workbook: &Workbook, folder: &Path) -> Result<bool> {
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    let HandedIn {
        playground,
        left_out,
    } = HandedIn::find(workbook, folder)?;
    let mut assignments = assignments(workbook)?;
    // One row is enough for a lesson that was not started.
    assignments.retain(|it| !it.is_gaps() || playground.has(it.topic()));
    let marks = Marker::new(workbook, false)?.mark(&playground, &assignments);
    let marks = marks.with_context(|| format!("{} was not checked", typed(folder)))?;

    let names: Vec<String> = assignments
        .iter()
        .map(|it| it.flagged(it.topic().slug()))
        .collect();
    let width = names.iter().map(String::len).max().unwrap_or(0);
    say(paint(BOLD, format!("no.  {:width$}  result", "lesson")));
    for ((assignment, name), mark) in assignments.iter().zip(names).zip(&marks) {
        let number = match assignment.topic() {
            Topic::Lesson(lesson) => lesson.number.to_string(),
            Topic::Project(_) => String::new(),
        };
        let style = match mark {
            Mark::Passed(_) => GREEN,
            Mark::NotStarted => DIM,
            Mark::Failed { .. } | Mark::NotChecked(_) => RED,
        };
        let (word, reason) = (
            paint(style, mark.word()),
            one_line(mark.reason().unwrap_or_default()),
        );
        say(format!("{number:>3}  {name:width$}  {word}  {reason}").trim_end());
    }

    let count = |is_one: fn(&&Mark) -> bool| marks.iter().filter(is_one).count();
    let passed = count(|it| matches!(it, Mark::Passed(_)));
    let failed = count(|it| matches!(it, Mark::Failed { .. }));
    let untouched = count(|it| matches!(it, Mark::NotStarted));
    let unchecked = count(|it| matches!(it, Mark::NotChecked(_)));
    say(format!(
        "\n{passed} passed, {failed} failed, {untouched} not started."
    ));
    left_out.iter().for_each(|it| say(one_line(it)));
    ensure!(
        unchecked == 0,
        "{unchecked} could not be checked, through no fault of the student's"
    );
    Ok(failed == 0)
}
