//! Starting a game for the student to play.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, ExitStatus};
use std::{env, fs};

use anyhow::{Context, Result};

use super::workshop::Workshop;
use crate::workbook::Workbook;

/// The runner's flags that name a file.
const FILE_FLAGS: [&str; 5] = ["--replay", "--record", "--screenshot", "--gif", "--verdict"];

/// Starts `program` at the top of the workbook, where a copy looks for its own art.
pub fn start(workbook: &Workbook, program: &Path, flags: &[OsString]) -> Result<Child> {
    let typed_in = pathdiff::diff_paths(env::current_dir()?, &workbook.root).unwrap_or_default();
    Command::new(program)
        .args(with_files_in(&typed_in, flags))
        .current_dir(&workbook.root)
        .spawn()
        .with_context(|| format!("cannot start {}", program.display()))
}

/// Runs a program from the workshop, which is free for a check while the game goes on.
pub fn run_aside(
    workbook: &Workbook,
    workshop: Workshop,
    program: &Path,
    flags: &[OsString],
) -> Result<ExitStatus> {
    let all_doubles = workshop.folder.join("running");
    // Ctrl+C leaves a double behind. One that is still running refuses to go, or does not mind.
    let _ = fs::remove_dir_all(&all_doubles);
    let folder = all_doubles.join(process::id().to_string());
    let double = double(program, &folder)
        .with_context(|| format!("cannot copy the program to {}", folder.display()))?;
    let mut game = start(workbook, &double, flags)?;
    drop(workshop);
    let status = game.wait()?;
    let _ = fs::remove_dir_all(folder);
    Ok(status)
}

/// Copies `program` into `folder`. Windows cannot replace a program while it runs, so with
/// the original in a window, the next build would fail.
fn double(program: &Path, folder: &Path) -> Result<PathBuf> {
    let name = program.file_name().context("it has no name")?;
    let double = folder.join(name);
    fs::create_dir_all(folder)?;
    fs::copy(program, &double)?;
    // On Windows, the names for a backtrace are in a file beside the program.
    let symbols = program.with_extension("pdb");
    if symbols.exists() {
        fs::copy(symbols, double.with_extension("pdb"))?;
    }
    Ok(double)
}

/// `flags`, with each relative path made to start in `folder`, where it was typed.
fn with_files_in(folder: &Path, flags: &[OsString]) -> Vec<OsString> {
    let names_a_file = |flag: &OsString| FILE_FLAGS.iter().any(|it| flag == it);
    let mut moved: Vec<OsString> = Vec::new();
    for flag in flags {
        match flag.to_str().and_then(|flag| flag.split_once('=')) {
            Some((name, file)) if FILE_FLAGS.contains(&name) => {
                moved.push(format!("{name}={}", folder.join(file).display()).into());
            }
            _ if moved.last().is_some_and(names_a_file)
                && !flag.as_encoded_bytes().starts_with(b"-") =>
            {
                moved.push(folder.join(flag).into());
            }
            _ => moved.push(flag.clone()),
        }
    }
    moved
}
