//! Every replay in `replays/` is played, and its expectations must hold. One
//! that does not name its `hz` must hold at slow and fast rates alike.
//!
//! `cargo test --test replays -- tic_tac_toe` checks one lesson.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use libtest_mimic::{Failed, Trial};
use serde_json::Value;
use support::{Lesson, root, scratch, trials_by_lesson};

/// Besides the usual 60.
const OTHER_RATES: [&str; 3] = ["30", "144", "240"];

fn play(name: &str, replay: &Path) -> Command {
    let mut game = Lesson::build(name).headless();
    game.arg("--replay").arg(replay);
    game
}

/// Runs a game that should pass, and reads what the runner says of its replay.
fn verdict(game: &mut Command, folder: &str) -> Result<Value, Failed> {
    let file = scratch(folder).join("verdict.json");
    Lesson::succeed(game.arg("--verdict").arg(&file))?;
    Ok(serde_json::from_slice(&fs::read(file)?)?)
}

fn holds(name: &str, replay: &Path, title: &str) -> Result<(), Failed> {
    if verdict(&mut play(name, replay), title)?["replay_hz"].is_null() {
        for hz in OTHER_RATES {
            Lesson::succeed(play(name, replay).args(["--hz", hz]))?;
        }
    }
    Ok(())
}

fn any_expects(name: &str, replays: &[PathBuf], title: &str) -> Result<(), Failed> {
    for replay in replays {
        if verdict(play(name, replay).arg("--for=0"), title)?["expectations"].as_u64() > Some(0) {
            return Ok(());
        }
    }
    Err("no replay of this lesson expects anything".into())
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

    let mut trials = Vec::new();
    for replay in replays.clone() {
        let stem = replay.file_stem().unwrap_or_default().display();
        let (name, title) = (name.to_owned(), format!("{name}/{stem}"));
        trials.push(Trial::test(title.clone(), move || {
            holds(&name, &replay, &title)
        }));
    }
    let (name, title) = (name.to_owned(), format!("{name}/something_is_expected"));
    trials.push(Trial::test(title.clone(), move || {
        any_expects(&name, &replays, &title)
    }));
    trials
}

fn main() -> ExitCode {
    trials_by_lesson(trials_for)
}
