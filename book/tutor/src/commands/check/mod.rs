//! `check`: the verdict on one copy, for its student, or on whole playgrounds, for a teacher.

mod class;
mod handed_in;
mod mine;
mod next;
mod sheet;

use std::path::PathBuf;

use anyhow::Result;

use crate::assignment::Assignment;
use crate::workbook::Workbook;

#[derive(clap::Args)]
pub struct Options {
    /// A lesson or a project
    #[arg(required_unless_present_any = ["dir", "class"])]
    lesson: Option<String>,
    /// Check the functions that you wrote in the lesson's gaps
    #[arg(long, conflicts_with = "next")]
    gaps: bool,
    /// Check it against the next lesson's replays instead
    #[arg(long)]
    next: bool,
    /// Check everything in a playground that was handed in
    #[arg(long, conflicts_with_all = ["lesson", "gaps", "next"])]
    dir: Option<PathBuf>,
    /// Mark a folder with a playground for each student, and write a CSV file there
    #[arg(long, value_name = "DIR", conflicts_with_all = ["lesson", "gaps", "next", "dir"])]
    class: Option<PathBuf>,
}

pub fn run(workbook: &Workbook, options: Options) -> Result<bool> {
    let wanted = options.lesson.unwrap_or_default();
    if let Some(folder) = options.class {
        class::check(workbook, &folder)
    } else if let Some(folder) = options.dir {
        handed_in::check(workbook, &folder)
    } else if options.next {
        next::check(workbook, workbook.lesson(&wanted)?)
    } else {
        mine::check(
            workbook,
            Assignment::of(workbook.topic(&wanted)?, options.gaps)?,
        )
    }
}
