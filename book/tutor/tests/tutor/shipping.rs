//! What `cargo lesson ship` refuses before it builds. `.ci/ship` ships a real game.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::fixture::{Fixture, assert_has, assert_lacks};

/// An empty game beside the workbook.
fn game_beside(workbook: &Fixture) -> PathBuf {
    let game = workbook.root.with_file_name("catch");
    let shared = toml::Value::from(workbook.root.join("shared").to_str().unwrap());
    let manifest = format!("package.name = 'catch'\ndependencies.shared.path = {shared}\n");
    fs::create_dir_all(game.join("dist")).unwrap();
    fs::write(game.join("Cargo.toml"), manifest).unwrap();
    game
}

/// Ships a game that has a file of its own at `dist/catch-licenses.txt`.
fn refusal(flags: &[&str]) -> String {
    let workbook = Fixture::new();
    let manifest = workbook.read("Cargo.toml") + "[profile.dev.package]\n";
    workbook.write("Cargo.toml", &manifest);
    let game = game_beside(&workbook);
    let mine = game.join("dist/catch-licenses.txt");
    fs::write(&mine, "mine").unwrap();

    let mut tutor = Command::new(env!("CARGO_BIN_EXE_tutor"));
    let output = tutor.current_dir(&game).arg("ship").args(flags).output();
    let output = output.unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_lacks(&String::from_utf8_lossy(&output.stdout), "Building");
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn in_the_workbook_it_says_how_to_start_a_game() {
    let ran = Fixture::new().tutor("ship");
    assert_eq!(ran.status, 2);
    assert_has(&ran.err, "cargo lesson new");
}

#[test]
fn a_missing_target_is_named_with_the_command_that_adds_it() {
    let said = refusal(&["--only=program", "--target=x86_64-unknown-illumos"]);
    assert_has(&said, "`rustup target add x86_64-unknown-illumos`");
}

#[test]
fn a_file_in_dist_that_it_did_not_make_is_spared() {
    let said = refusal(&["--only=program", "--allow-disk"]);
    assert_has(&said, "dist/catch-licenses.txt was not made by");
}
