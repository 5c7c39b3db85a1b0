//! `carry`: a change to a lesson reaches its heirs, which are its solution, its children and
//! the lessons that take one of its files whole. Each of those then passes it on.

mod history;
mod merge;
mod record;
mod report;
mod solution;
mod write;

use std::collections::BTreeSet;

use anyhow::Result;

use crate::files::{self, Files};
use crate::workbook::{Lesson, Workbook};
use history::History;
use merge::{Edit, Labels};
use record::code;
use report::Report;
use solution::Solution;

pub use record::uncarried;

struct Carry<'a> {
    workbook: &'a Workbook,
    history: History<'a>,
    /// Whether later lessons are left alone.
    only_here: bool,
    /// The numbers of the lessons that may have something to pass on.
    waiting: BTreeSet<u32>,
    report: Report,
}

/// Returns whether the change went all the way.
pub fn carry(workbook: &Workbook, first: &Lesson, only_here: bool) -> Result<bool> {
    let history = History::open(workbook)?;
    let mut carry = Carry {
        workbook,
        only_here,
        waiting: history.waiting(first),
        history,
        report: Report::default(),
    };
    carry.waiting.insert(first.number);
    for lesson in &workbook.lessons {
        let is_due = !only_here || lesson.number == first.number;
        if is_due && carry.waiting.contains(&lesson.number) {
            carry.pass_on(lesson)?;
            carry.history.set_waiting(first, &carry.waiting)?;
            if !carry.report.faults.is_empty() {
                break;
            }
        }
    }
    carry.report.print(first)?;
    Ok(carry.report.faults.is_empty())
}

impl Carry<'_> {
    /// Gives the heirs of `lesson` all that has changed in it since it was last carried.
    fn pass_on(&mut self, lesson: &Lesson) -> Result<()> {
        let old = self.history.carried(lesson)?;
        let solution = Solution::of(self.workbook, lesson);
        solution.finish(&old, &mut self.report)?;

        let as_saved = files::read_folder(&lesson.folder())?;
        let mut new = as_saved.clone();
        let faults = write::tidy(&mut new, &old, &lesson.folder())?;
        self.report.faults.extend(faults);
        if !self.report.faults.is_empty() {
            return Ok(());
        }
        write::folder(&lesson.folder(), &new)?;
        self.report.lesson_changed(lesson, &as_saved, &new);
        self.report.edited(lesson, &old, &new);

        // All that can fail comes before the first heir is written.
        let solved = solution.read(&old, &new)?;
        let heirs = self.merged_heirs(lesson, &code(&old), &code(&new))?;
        if let Some((unsolved, solved)) = solved {
            solution.carry(&unsolved, &new, &solved, &mut self.report)?;
        }
        for (heir, before, after) in heirs {
            write::folder(&heir.folder(), &after)?;
            self.report.lesson_changed(heir, &before, &after);
            self.waiting.insert(heir.number);
        }
        self.history.record(lesson, &new)?;
        if !solution.is_laid_out() {
            self.waiting.remove(&lesson.number);
        }
        Ok(())
    }
}

impl<'a> Carry<'a> {
    /// Each heir, as it is and as it should be.
    fn merged_heirs(
        &mut self,
        lesson: &Lesson,
        old: &Files,
        new: &Files,
    ) -> Result<Vec<(&'a Lesson, Files, Files)>> {
        let mut heirs = Vec::new();
        if self.only_here || old == new {
            return Ok(heirs);
        }
        let edit = Edit::between(old, new);
        let later = self.workbook.lessons.iter();
        for heir in later.filter(|it| it.number > lesson.number) {
            let labels = Labels {
                source: &lesson.name,
                heir: &heir.name,
            };
            let before = files::read_folder(&heir.folder())?;
            let parent = self.workbook.parent(heir)?;
            let mut after = code(&before);
            if parent.is_some_and(|it| it.name == lesson.name) {
                let merged = edit.merge(&after, labels);
                self.report.notes(&heir.name, merged.notes);
                after = merged.files;
            } else {
                let taken = self.taken_whole(heir, &before, old, new)?;
                if taken.is_empty() {
                    continue;
                }
                for (theirs, ours) in taken {
                    let moved = edit.moves.iter().find(|(from, _)| *from == ours);
                    let path = moved.map_or(&ours, |(_, to)| to);
                    if *path != ours || !new.contains_key(path) {
                        let note =
                            format!("keeps {theirs}, though {} has no {ours} now", lesson.name);
                        self.report.notes(&heir.name, [note]);
                    }
                    if let (Some(is), Some(own)) = (new.get(path), after.get(&theirs)) {
                        let alone = |text: &String| Files::from([(theirs.clone(), text.clone())]);
                        let edit = Edit::between(&alone(&old[&ours]), &alone(is));
                        after.extend(edit.merge(&alone(own), labels).files);
                    }
                }
                self.report.notes(&heir.name, edit.stale_names(&after));
            }
            let mut after = record::with_header(after, &before);
            let faults = write::tidy(&mut after, &before, &heir.folder())?;
            self.report.faults.extend(faults);
            heirs.push((heir, before, after));
        }
        Ok(heirs)
    }

    /// The changed files that `heir` took whole: its path for each, and the path in `old`.
    fn taken_whole(
        &self,
        heir: &Lesson,
        files: &Files,
        old: &Files,
        new: &Files,
    ) -> Result<Vec<(String, String)>> {
        let mut taken = Vec::new();
        let carried = self.as_carried(heir, files.clone())?;
        for (ours, text) in old.iter().filter(|(path, it)| new.get(*path) != Some(it)) {
            for (theirs, _) in carried.iter().filter(|(_, it)| *it == text) {
                let inherited = match self.workbook.parent(heir)? {
                    Some(parent) => {
                        let files = files::read_folder(&parent.folder())?;
                        self.as_carried(parent, files)?.get(theirs) == Some(text)
                    }
                    None => false,
                };
                if !inherited {
                    taken.push((theirs.clone(), ours.clone()));
                }
            }
        }
        Ok(taken)
    }

    /// The lesson as last carried, without asking git when that is how it is now.
    fn as_carried(&self, lesson: &Lesson, now: Files) -> Result<Files> {
        if record::read(self.workbook, lesson)? == Some(record::fingerprint(&now)) {
            return Ok(now);
        }
        // A fault in some other chain's record must not stop this one.
        Ok(self.history.carried(lesson).unwrap_or(now))
    }
}
