//! The later lessons that have a lesson's code, and what its change makes of each.

use anyhow::Result;

use super::history::History;
use super::merge::{Edit, Labels};
use super::record::{self, code};
use super::report::Report;
use super::write;
use crate::diff::{self, Kind};
use crate::files::{self, Files};
use crate::workbook::{Lesson, Workbook};

pub struct Heirs<'a> {
    workbook: &'a Workbook,
    history: &'a History<'a>,
    lesson: &'a Lesson,
    old: Files,
    new: Files,
    edit: Edit,
}

impl<'a> Heirs<'a> {
    pub fn of(
        lesson: &'a Lesson,
        old: &Files,
        new: &Files,
        workbook: &'a Workbook,
        history: &'a History,
    ) -> Self {
        let (old, new) = (code(old), code(new));
        let edit = Edit::between(&old, &new);
        Self {
            workbook,
            history,
            lesson,
            old,
            new,
            edit,
        }
    }

    /// Each heir, as it is and as it should be.
    pub fn merged(&self, report: &mut Report) -> Result<Vec<(&'a Lesson, Files, Files)>> {
        let mut heirs = Vec::new();
        if self.old == self.new {
            return Ok(heirs);
        }
        let source = &self.lesson.name;
        let later = self.workbook.lessons.iter();
        for heir in later.filter(|it| it.number > self.lesson.number) {
            let labels = Labels {
                source,
                heir: &heir.name,
            };
            let before = files::read_folder(&heir.folder())?;
            let parent = self.workbook.parent(heir)?;
            let merged = if parent.is_some_and(|it| it.name == *source) {
                self.edit.merge(&code(&before), labels)
            } else {
                let taken = self.taken_whole(heir, &before)?;
                if taken
                    .iter()
                    .all(|(_, it)| self.old.get(it) == self.new.get(it))
                {
                    continue;
                }
                report.notes(&heir.name, self.files_left_out(&taken));
                self.edit.of_files(&taken).merge(&code(&before), labels)
            };
            report.notes(&heir.name, merged.notes);
            let mut after = record::with_header(merged.files, &before);
            report
                .faults
                .extend(write::tidy(&mut after, &before, &heir.folder())?);
            heirs.push((heir, before, after));
        }
        Ok(heirs)
    }

    /// What was taken for a rename, and which changed code an earlier lesson still has.
    pub fn about_the_edit(&self) -> Result<Vec<String>> {
        let names = self.edit.renames.iter().map(|(was, is)| (was, &is.to));
        let renames = self.edit.moves.iter().chain(names);
        let mut notes: Vec<_> = renames
            .map(|(was, is)| format!("`{was}` is now `{is}`"))
            .collect();
        let parent = self.workbook.parent(self.lesson)?;
        let earlier = || {
            self.workbook
                .lessons
                .iter()
                .filter(|it| it.number < self.lesson.number)
        };
        for change in diff::changes(&self.old, &self.new) {
            let path = &change.path;
            let mut rows = change.rows();
            rows.retain(|it| it.kind == Kind::Removed && it.text.contains(char::is_alphabetic));
            for other in earlier() {
                let Some(theirs) = other.files()?.get(path) else {
                    continue;
                };
                let has_line = || {
                    rows.iter()
                        .any(|row| theirs.lines().any(|it| it == row.text))
                };
                let is_parent = parent.is_some_and(|it| it.name == other.name);
                if change.old.as_ref() == Some(theirs) || is_parent && has_line() {
                    let name = &other.name;
                    notes.push(format!(
                        "{name} has code that you changed in {path}, and nothing is carried backwards"
                    ));
                    break;
                }
            }
        }
        Ok(notes)
    }

    /// The files that `heir` has from this lesson and not from its parent: its path for each,
    /// and the path here.
    fn taken_whole(&self, heir: &Lesson, now: &Files) -> Result<Vec<(String, String)>> {
        let mut taken = Vec::new();
        for (theirs, text) in self.as_carried(heir, now.clone())? {
            let Some((ours, _)) = self.old.iter().find(|(_, it)| **it == text) else {
                continue;
            };
            let mut inherited = None;
            if let Some(parent) = self.workbook.parent(heir)? {
                let now = files::read_folder(&parent.folder())?;
                inherited = self.as_carried(parent, now)?.remove(&theirs);
            }
            if inherited != Some(text) {
                taken.push((theirs, ours.clone()));
            }
        }
        Ok(taken)
    }

    /// A note for each new or deleted file, of which a lesson that takes only some gets nothing.
    fn files_left_out(&self, taken: &[(String, String)]) -> Vec<String> {
        let (source, moves) = (&self.lesson.name, &self.edit.moves);
        let is_added =
            |path: &&String| !self.old.contains_key(*path) && !moves.values().any(|it| it == *path);
        let is_deleted = |path: &String| !self.new.contains_key(path) && !moves.contains_key(path);
        let added = self.new.keys().filter(is_added);
        let deleted = taken.iter().filter(|(_, ours)| is_deleted(ours));
        added
            .map(|path| format!("may need a copy of {path}, which is new in {source}"))
            .chain(deleted.map(|(path, _)| format!("keeps {path}, which {source} has deleted")))
            .collect()
    }

    /// The lesson as last carried, without asking git when that is how it is `now`.
    fn as_carried(&self, lesson: &Lesson, now: Files) -> Result<Files> {
        if record::matches(self.workbook, lesson, &now)? {
            return Ok(now);
        }
        // A fault in some other chain's record must not stop this one.
        Ok(self.history.carried(lesson).unwrap_or(now))
    }
}
