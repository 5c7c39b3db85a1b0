//! `carry`: a change to a lesson reaches its heirs, which are its solution, its children and
//! the lessons that take one of its files whole. Each of those then passes it on.

mod heirs;
mod history;
mod merge;
mod record;
mod report;
mod solution;
mod write;

use std::collections::BTreeSet;

use anyhow::Result;

use crate::files;
use crate::workbook::{Lesson, Workbook};
use heirs::Heirs;
use history::History;
use report::Report;
use solution::Solution;

pub use record::{is_recorded, uncarried};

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
            if let Err(error) = carry.pass_on(lesson, lesson.number == first.number) {
                carry.report.faults.push(format!("{error:#}"));
            }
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
    fn pass_on(&mut self, lesson: &Lesson, is_first: bool) -> Result<()> {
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
        let mut merged = Vec::new();
        if !self.only_here {
            let heirs = Heirs::of(lesson, &old, &new, self.workbook, &self.history);
            if is_first {
                self.report.notes(&lesson.name, heirs.about_the_edit()?);
            }
            merged = heirs.merged(&mut self.report)?;
        }
        if let Some((unsolved, solved)) = solved {
            solution.carry(&unsolved, &new, &solved, &mut self.report)?;
        }
        for (heir, before, after) in merged {
            self.history.keep(heir, &before)?;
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
