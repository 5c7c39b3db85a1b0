//! Starting a game for the student to play.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, ExitStatus};
use std::{env, fs};

use anyhow::{Context, Result};

use super::workshop::Workshop;
use crate::files;
use crate::workbook::Workbook;

/// The runner's flags that name a file.
const FILE_FLAGS: [&str; 7] = [
    "--replay",
    "--record",
    "--screenshot",
    "--gif",
    "--verdict",
    "--resume",
    "--save",
];

/// Starts `program` at the top of the workbook, where a copy looks for its own art.
pub fn start(workbook: &Workbook, program: &Path, flags: &[OsString]) -> Result<Child> {
    spawn(command(&workbook.root, program, flags)?)
}

/// A command to run `program` in `folder`, with flags that were typed in the current folder.
pub fn command(folder: &Path, program: &Path, flags: &[OsString]) -> Result<Command> {
    let typed_in = files::way_to(&env::current_dir()?, folder);
    let mut game = Command::new(program);
    game.args(with_files(flags, |file| typed_in.join(file)))
        .current_dir(folder);
    Ok(game)
}

pub fn spawn(mut game: Command) -> Result<Child> {
    let child = game.spawn();
    child.with_context(|| format!("cannot start {}", game.get_program().display()))
}

/// The full paths of the files that `flags` name.
pub fn files_named(flags: &[OsString]) -> Result<Vec<PathBuf>> {
    let mut named = Vec::new();
    with_files(flags, |file| {
        named.push(file.to_owned());
        file.to_owned()
    });
    named.iter().map(|file| files::resolved(file)).collect()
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
    let double = double(program, &folder)?;
    let mut game = start(workbook, &double, flags)?;
    drop(workshop);
    let status = game.wait()?;
    let _ = fs::remove_dir_all(folder);
    Ok(status)
}

/// Copies `program` into `folder`. Windows cannot replace a program while it runs, so with
/// the original in a window, the next build would fail.
pub fn double(program: &Path, folder: &Path) -> Result<PathBuf> {
    let name = program.file_name().context("it has no name")?;
    let double = folder.join(name);
    fs::create_dir_all(folder)
        .and_then(|()| fs::copy(program, &double))
        .with_context(|| format!("cannot copy the program to {}", folder.display()))?;
    // On Windows, the names for a backtrace are in a file beside the program.
    let symbols = program.with_extension("pdb");
    if symbols.exists() {
        fs::copy(symbols, double.with_extension("pdb"))?;
    }
    Ok(double)
}

/// `flags`, with each file that they name put through `change`.
fn with_files(flags: &[OsString], mut change: impl FnMut(&Path) -> PathBuf) -> Vec<OsString> {
    let names_a_file = |flag: &OsString| FILE_FLAGS.iter().any(|it| flag == it);
    let mut moved: Vec<OsString> = Vec::new();
    for flag in flags {
        match flag.to_str().and_then(|flag| flag.split_once('=')) {
            Some((name, file)) if FILE_FLAGS.contains(&name) => {
                moved.push(format!("{name}={}", change(file.as_ref()).display()).into());
            }
            _ if moved.last().is_some_and(names_a_file)
                && !flag.as_encoded_bytes().starts_with(b"-") =>
            {
                moved.push(change(flag.as_ref()).into());
            }
            _ => moved.push(flag.clone()),
        }
    }
    moved
}
