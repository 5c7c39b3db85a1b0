//! Every replay in `replays/` is played, and its expectations must hold. One
//! that does not name its `hz` must hold at slow and fast rates alike.
//!
//! `cargo test --test replays -- tic_tac_toe` checks one lesson.

mod support;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Failed, Trial};
use support::{Lesson, root, trials_by_lesson};

const RATES: [&str; 4] = ["30", "60", "144", "240"];

fn holds(name: &str, replay: &Path) -> Result<(), Failed> {
    let lesson = Lesson::build(name);
    let play =
        |flags: &[&str]| Lesson::succeed(lesson.headless().arg("--replay").arg(replay).args(flags));
    if fs::read_to_string(replay)?
        .lines()
        .any(|line| line.starts_with("hz"))
    {
        play(&[])?;
    } else {
        for hz in RATES {
            play(&["--hz", hz])?;
        }
    }
    Ok(())
}

fn trials_for(name: &str) -> Vec<Trial> {
    let files = fs::read_dir(root().join("tests/replays").join(name))
        .into_iter()
        .flatten()
        .flatten();
    let mut replays: Vec<_> = files.map(|file| file.path()).collect();
    replays.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "toml")
    });
    replays.sort();
    if replays.is_empty() {
        return vec![Trial::test(name, || {
            Err("this lesson has no replays".into())
        })];
    }
    let trial = |replay: std::path::PathBuf| {
        let name = name.to_owned();
        let title = format!(
            "{name}/{}",
            replay.file_stem().unwrap_or_default().display()
        );
        Trial::test(title, move || holds(&name, &replay))
    };
    replays.into_iter().map(trial).collect()
}

fn main() -> ExitCode {
    trials_by_lesson(trials_for)
}
