//! `check --class`: a folder of students, marked into one sheet.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::handed_in::{HandedIn, assignments};
use super::sheet::{Sheet, Totals};
use crate::files;
use crate::practice::marker::{Mark, Marker};
use crate::practice::playground::is_program;
use crate::terminal::{RED, one_line, paint, print, say, typed};
use crate::workbook::Workbook;

const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];

/// Gives whether every student's work could be marked, however well it did.
pub fn check(workbook: &Workbook, folder: &Path) -> Result<bool> {
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    let students = students(workbook, folder)?;
    let work = || students.iter().filter_map(|(_, work)| work.as_ref().ok());
    ensure!(
        work().count() > 0,
        "no folder in {} holds a playground; for one student's playground, use `--dir`",
        typed(folder)
    );
    let mut assignments = assignments(workbook)?;
    assignments.retain(|&it| work().any(|work| work.playground.has_started(it)));

    let mut marker = Marker::new(workbook, true)?;
    let mut sheet = Sheet::create(folder, &assignments)?;
    let mut unchecked = 0;
    for (number, (name, work)) in (1..).zip(&students) {
        print(format!(
            "{number:>3} of {}  {}: ",
            students.len(),
            one_line(name)
        ));
        let marked = match work {
            Ok(work) => marker
                .mark(&work.playground, &assignments)
                .map(|marks| (marks, &work.left_out[..]))
                .map_err(|error| format!("{error:#}")),
            Err(error) => Err(format!("{error:#}")),
        };
        match marked {
            Ok((marks, left_out)) => {
                let mut summary = Totals::of(&assignments, &marks).to_string();
                if marks.iter().any(|it| matches!(it, Mark::NotChecked(_))) {
                    unchecked += 1;
                    summary += &paint(RED, "; some work was not checked");
                }
                say(summary);
                sheet.add(name, &marks, left_out)?;
            }
            Err(reason) => {
                unchecked += 1;
                say(format!(
                    "{} {}",
                    paint(RED, "not checked:"),
                    one_line(&reason)
                ));
                sheet.add_unchecked(name, &reason)?;
            }
        }
    }
    say(format!("\nThe marks are in {}.", typed(&sheet.path)));
    if unchecked > 0 {
        say(format!(
            "Rows with work that was not checked: {unchecked}. Their notes say why."
        ));
    }
    Ok(unchecked == 0)
}

/// Each student's name, and their work or what is wrong with it.
fn students(workbook: &Workbook, folder: &Path) -> Result<Vec<(String, Result<HandedIn>)>> {
    let mut students = Vec::new();
    for path in files::entries(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let is_packed =
            ARCHIVES.iter().any(|it| ending == *it) && !path.with_extension("").is_dir();
        // A Mac adds that folder to a ZIP.
        if (path.is_dir() || is_packed) && name != "__MACOSX" {
            students.push((name.into_owned(), work_in(workbook, &path)));
        }
    }
    Ok(students)
}

fn work_in(workbook: &Workbook, path: &Path) -> Result<HandedIn> {
    ensure!(path.is_dir(), "it is packed; unpack it first");
    let work = HandedIn::find(workbook, path);
    if work.is_err() && is_program(path) {
        bail!("it is one copy; put it in a folder that has its lesson's name");
    }
    work
}
