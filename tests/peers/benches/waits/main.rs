//! What a student or a teacher waits for, in the plain dev profile. It runs on Linux, and
//! its parts can be named: `lessons`, `techniques`, `class`, `window` and `build`.
//! The last two open windows.

mod build;
mod class;
mod frames;
mod own_game;
mod window;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use peers::is_wanted;
use peers::scene::root;

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("lessons", frames::lessons),
        ("techniques", frames::techniques),
        ("window", window::measure),
        ("build", build::measure),
        ("class", class::measure),
    ];
    for (_, measure) in parts.iter().filter(|(name, _)| is_wanted(name)) {
        measure();
    }
}

/// The name of every lesson, in order.
fn lesson_names() -> Vec<String> {
    let folders = fs::read_dir(root().join("lessons")).unwrap().flatten();
    let folders = folders.filter(|folder| folder.path().join("main.rs").exists());
    let mut names: Vec<_> = folders
        .map(|folder| folder.file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// The full name of the lesson with this slug.
fn named(slug: &str) -> String {
    let name = lesson_names().into_iter().find(|name| name[3..] == *slug);
    name.unwrap_or_else(|| panic!("there is no lesson called {slug}"))
}

/// Cargo as a student runs it, in the workbook at `folder`.
fn cargo(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(folder).args(arguments);
    command.env("CARGO_TARGET_DIR", folder.join("target"));
    command
}

/// Brings a lesson up to date, and says where its program is.
fn built(name: &str) -> PathBuf {
    run(&mut cargo(&root(), &["build", "--example", name]));
    root().join("target/debug/examples").join(name)
}

/// Runs a command that must succeed, and returns all that it printed.
fn run(command: &mut Command) -> String {
    let output = command.output().expect("the command starts");
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?} failed:\n{printed}");
    printed
}

/// The number after `label` in some text, such as what `--timings` prints.
fn figure(text: &str, label: &str) -> f64 {
    let after = text.split_once(label).map(|(_, after)| after);
    let number = after.and_then(|after| after.split_whitespace().next()?.parse().ok());
    number.unwrap_or_else(|| panic!("there is no {label} in {text}"))
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}
