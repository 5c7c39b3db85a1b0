//! The CSV file of a class's marks, which is safe to open in a spreadsheet.

use std::fmt;
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

use crate::assignment::Assignment;
use crate::practice::marker::Mark;
use crate::terminal::one_line;

/// Without this, Excel takes the file for the computer's old local encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The most characters that Excel shows in one cell.
const CELL_LIMIT: usize = 32_000;

pub struct Sheet<'a> {
    pub path: PathBuf,
    /// Each has a column.
    assignments: &'a [Assignment<'a>],
    writer: Writer<File>,
}

/// How many of each one student has passed.
#[derive(Default)]
pub struct Totals {
    gaps: usize,
    exercises: usize,
    stages: usize,
}

impl<'a> Sheet<'a> {
    pub fn create(folder: &Path, assignments: &'a [Assignment<'a>]) -> Result<Self> {
        let (path, mut file) = new_file(folder)?;
        file.write_all(BYTE_ORDER_MARK.as_bytes())?;
        let writer = WriterBuilder::new()
            .quote_style(QuoteStyle::NonNumeric)
            .terminator(Terminator::CRLF)
            .from_writer(file);
        let mut sheet = Self {
            path,
            assignments,
            writer,
        };
        let totals = ["gaps passed", "exercises passed", "stages passed"].map(String::from);
        sheet.write("student", totals, assignments.iter().map(heading), "notes")?;
        Ok(sheet)
    }

    pub fn add(&mut self, student: &str, marks: &[Mark], left_out: &[String]) -> Result<()> {
        let Totals {
            gaps,
            exercises,
            stages,
        } = Totals::of(self.assignments, marks);
        let marked = || self.assignments.iter().zip(marks);
        let cells: Vec<String> = marked()
            .map(|(assignment, mark)| cell(assignment, mark))
            .collect();
        let reasons =
            marked().filter_map(|(it, mark)| Some(format!("{}: {}", heading(it), mark.reason()?)));
        let notes: Vec<String> = left_out.iter().cloned().chain(reasons).collect();
        let totals = [gaps, exercises, stages].map(|it| it.to_string());
        self.write(student, totals, cells, &notes.join(" | "))
    }

    /// Its totals are empty, since nought would be a mark.
    pub fn add_unchecked(&mut self, student: &str, reason: &str) -> Result<()> {
        let word = Mark::NotChecked(reason.to_owned()).word();
        let cells = vec![word.to_owned(); self.assignments.len()];
        self.write(student, Default::default(), cells, reason)
    }

    fn write(
        &mut self,
        student: &str,
        totals: [String; 3],
        cells: impl IntoIterator<Item = String>,
        notes: &str,
    ) -> Result<()> {
        // Where Excel divides cells at semicolons, a program's words could start a new cell.
        let notes = as_text(&notes.replace(';', ","));
        let row = [as_text(student)]
            .into_iter()
            .chain(totals)
            .chain(cells)
            .chain([notes]);
        self.writer.write_record(row)?;
        // A run that is stopped keeps the rows that it has finished.
        let flushed = self.writer.flush();
        flushed.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// `marks.csv`, or else `marks-2.csv` and so on: the teacher may have edited an earlier one.
fn new_file(folder: &Path) -> Result<(PathBuf, File)> {
    let (mut path, mut number) = (folder.join("marks.csv"), 1);
    loop {
        match File::create_new(&path) {
            Ok(file) => return Ok((path, file)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error).context(format!("cannot write {}", path.display())),
        }
        path = folder.join(format!("marks-{number}.csv"));
    }
}

fn heading(assignment: &Assignment) -> String {
    let kind = match assignment {
        Assignment::Gaps(_) => "gaps",
        Assignment::Exercise(_) => "exercise",
        Assignment::Project(_) => "stages",
    };
    format!("{kind} {}", assignment.topic().name())
}

/// A project's cell is a plain number, because Excel would read `3/6` as a date.
fn cell(assignment: &Assignment, mark: &Mark) -> String {
    match (assignment, mark) {
        (Assignment::Project(_), Mark::Passed(_) | Mark::Failed { .. }) => {
            mark.stages_passed().to_string()
        }
        _ => mark.word().to_owned(),
    }
}

/// A spreadsheet takes `=1+1` for a formula and `007` for a number, but not after an apostrophe.
fn as_text(words: &str) -> String {
    let line: String = one_line(words).chars().take(CELL_LIMIT).collect();
    if line.is_empty() || line.starts_with(char::is_alphabetic) {
        line
    } else {
        format!("'{line}")
    }
}

impl Totals {
    pub fn of(assignments: &[Assignment], marks: &[Mark]) -> Self {
        let mut totals = Self::default();
        for (assignment, mark) in assignments.iter().zip(marks) {
            let total = match assignment {
                Assignment::Gaps(_) => &mut totals.gaps,
                Assignment::Exercise(_) => &mut totals.exercises,
                Assignment::Project(_) => &mut totals.stages,
            };
            *total += mark.stages_passed();
        }
        totals
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            gaps,
            exercises,
            stages,
        } = self;
        write!(
            formatter,
            "passed gaps {gaps}, exercises {exercises}, stages {stages}"
        )
    }
}
