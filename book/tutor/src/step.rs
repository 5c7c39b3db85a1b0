//! The step from a lesson's parent to the lesson.

use std::fmt;

use anyhow::Result;

use crate::diff::{self, Change, Kind};
use crate::files::Files;
use crate::workbook::{Lesson, Workbook};

static NO_FILES: Files = Files::new();

pub struct Step<'a> {
    pub lesson: &'a Lesson,
    pub parent: Option<&'a Lesson>,
    /// The parent's files.
    pub before: &'a Files,
    /// The lesson's files.
    pub after: &'a Files,
    /// What the reader has not seen before.
    pub changes: Vec<Change>,
    /// Files that the parent lacks in this form, each with the earlier lesson that has it whole.
    pub reused: Vec<(String, &'a Lesson)>,
}

pub struct Size {
    pub added: usize,
    pub removed: usize,
}

impl<'a> Step<'a> {
    pub fn to(lesson: &'a Lesson, workbook: &'a Workbook) -> Result<Self> {
        let parent = workbook.parent(lesson)?;
        let before = parent.map_or(Ok(&NO_FILES), Lesson::files)?;
        let after = lesson.files()?;
        let mut changes = diff::changes(before, after);
        let mut reused = Vec::new();
        for earlier in &workbook.lessons {
            if earlier.number >= lesson.number {
                break;
            }
            let theirs = earlier.files()?;
            let is_theirs = |change: &mut Change| {
                let mut texts = theirs.values();
                texts.any(|text| change.new.as_ref() == Some(text))
            };
            let taken = changes.extract_if(.., is_theirs);
            reused.extend(taken.map(|change| (change.path, earlier)));
        }
        Ok(Self {
            lesson,
            parent,
            before,
            after,
            changes,
            reused,
        })
    }

    pub fn size(&self) -> Size {
        Size::of(&self.changes)
    }
}

impl Size {
    pub fn of(changes: &[Change]) -> Self {
        let rows: Vec<_> = changes.iter().flat_map(Change::rows).collect();
        Self {
            added: diff::count(&rows, Kind::Added),
            removed: diff::count(&rows, Kind::Removed),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("+{} -{}", self.added, self.removed))
    }
}
