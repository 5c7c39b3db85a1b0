//! Carrying a lesson's change into its exercise's solution. One with a conflict is laid out as
//! Rust in `target/carry/`, and becomes a patch again when it is mended.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::merge::{Edit, Labels};
use super::report::Report;
use super::{record, write};
use crate::diff;
use crate::files::{self, Files};
use crate::terminal::typed;
use crate::workbook::{Lesson, Workbook};

pub struct Solution<'a> {
    lesson: &'a Lesson,
    patch: PathBuf,
    /// Where it is mended.
    folder: PathBuf,
}

impl<'a> Solution<'a> {
    pub fn of(workbook: &Workbook, lesson: &'a Lesson) -> Self {
        let folder = format!("target/carry/{}_solution", lesson.name);
        Self {
            lesson,
            patch: lesson.exercise_folder().join("solution.patch"),
            folder: workbook.root.join(folder),
        }
    }

    /// Takes back a solution that was laid out, unless it still has faults.
    pub fn finish(&self, lesson: &Files, report: &mut Report) -> Result<()> {
        if self.folder.exists() {
            let solved = files::read_folder(&self.folder)?;
            self.store(lesson, solved, report)?;
        }
        Ok(())
    }

    pub fn is_laid_out(&self) -> bool {
        self.folder.exists()
    }

    /// The lesson that the patch was made for, and that lesson solved. The patch may have been
    /// saved again since the lesson was last carried.
    pub fn read(&self, old: &Files, new: &Files) -> Result<Option<(Files, Files)>> {
        if !self.patch.exists() {
            return Ok(None);
        }
        let patch = files::read_text(&self.patch)?;
        for lesson in [old, &record::with_header(record::code(old), new), new] {
            if let Ok(solved) = diff::apply(lesson.clone(), &patch) {
                return Ok(Some((lesson.clone(), solved)));
            }
        }
        bail!(
            "{} fits the lesson neither as it was nor as it is; make it again with `save-solution`",
            typed(&self.patch)
        )
    }

    pub fn carry(
        &self,
        old: &Files,
        new: &Files,
        solved: &Files,
        report: &mut Report,
    ) -> Result<()> {
        if old == new {
            return Ok(());
        }
        let source = &self.lesson.name;
        let heir = &format!("the solution of {source}");
        let merged = Edit::between(old, new).merge(solved, Labels { source, heir });
        report.notes(heir, merged.notes);
        self.store(new, merged.files, report)
    }

    fn store(&self, lesson: &Files, mut solved: Files, report: &mut Report) -> Result<()> {
        let faults = write::tidy(&mut solved, lesson, &self.folder)?;
        if !faults.is_empty() {
            report.faults.extend(faults);
            return write::folder(&self.folder, &solved);
        }
        let patch = diff::unified(&diff::changes(lesson, &solved));
        if files::read_text(&self.patch)? != patch {
            write::file(&self.patch, &patch)?;
            report.solution_changed(self.lesson);
        }
        if self.folder.exists() {
            fs::remove_dir_all(&self.folder)?;
        }
        Ok(())
    }
}
