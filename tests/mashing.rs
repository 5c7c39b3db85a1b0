//! Nothing that a player can press makes a lesson panic.

mod support;

use std::process::ExitCode;

use libtest_mimic::{Failed, Trial};
use support::{Lesson, Script, trials_by_lesson};

const OTHER_KEYS: &str = "ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter Tab Escape Backspace \
                          Period Slash ShiftLeft F1 MouseLeft MouseRight";

fn survives_mashing(name: &str) -> Result<(), Failed> {
    let letters = ('A'..='Z').map(|letter| format!("Key{letter}"));
    let digits = (0..=9).map(|digit| format!("Digit{digit}"));
    let named: Vec<String> = letters.chain(digits).collect();
    let keys: Vec<&str> = named
        .iter()
        .map(String::as_str)
        .chain(OTHER_KEYS.split_whitespace())
        .collect();

    let script = Script::new()
        .mash(&keys, 1, 0, 12_000)
        .step(6000, "focus = false")
        .step(6300, "focus = true")
        .step(12_000, "mouse = [1e30, -1e30]")
        .tap("MouseLeft", 12_000);
    let file = script.save();
    // The slowest rate takes the longest strides, and --timings draws every frame.
    Lesson::succeed(
        Lesson::build(name)
            .headless()
            .args(["--hz", "10", "--timings", "--replay"])
            .arg(&file),
    )?;
    Ok(std::fs::remove_file(file)?)
}

fn main() -> ExitCode {
    trials_by_lesson(|name| {
        let name = name.to_owned();
        vec![Trial::test(name.clone(), move || survives_mashing(&name))]
    })
}
