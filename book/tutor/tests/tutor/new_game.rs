//! `cargo lesson new`.

use std::fs;
use std::process::Command;

use crate::fixture::{Fixture, Ran, assert_has, assert_lacks, replay, rules};
use crate::folders::with_alias;

const TUTOR: &str = env!("CARGO_BIN_EXE_tutor");
const CARGO: &str = env!("CARGO");
const STARTER: &str = "const _TITLE: &str = \"Catch\";\nmod rules;\n\
                       fn main() { shared::run(rules::score); }\n";
const ASSETS: &str = "//! All of it.\n\n\
                      /// Of boars.\npub mod meadow {\n    pub const ART: u64 = 0;\n}\n\n\
                      /// Of rocks.\npub mod space {\n    pub const ART: u64 = 0;\n}\n";

/// A workbook whose starter scores 5. The starter's test and build script are the real ones.
pub fn with_starter() -> Fixture {
    let workbook = with_alias();
    workbook.write("clippy.toml", "");
    workbook.write("assets/lib.rs", ASSETS);
    workbook.write("assets/meadow/boar.png", "a boar");
    workbook.write("assets/space/rock.png", "a rock");
    for (path, text) in [
        ("README.md", include_str!("../../../starter/README.md")),
        ("build.rs", include_str!("../../../starter/build.rs")),
        (
            "tests/replays.rs",
            include_str!("../../../starter/tests/replays.rs"),
        ),
        ("src/main.rs", STARTER),
        ("src/rules.rs", &rules("5")),
        ("assets/pea.png", "a pea"),
        ("replays/first.toml", &replay("It scores.", 5)),
    ] {
        workbook.write(&format!("book/starter/{path}"), text);
    }
    workbook
}

/// A command typed in `folder` by a student who has not moved cargo's output.
pub fn typed_in(workbook: &Fixture, folder: &str, program: &str, arguments: &str) -> Command {
    let mut command = workbook.command(program, arguments);
    command.current_dir(workbook.root.join(folder));
    command.env_remove("CARGO_TARGET_DIR");
    command
}

fn run(command: &mut Command) -> Ran {
    Ran::of(command.spawn().unwrap())
}

fn cargo_in(workbook: &Fixture, folder: &str, arguments: &str) -> Ran {
    run(&mut typed_in(workbook, folder, CARGO, arguments))
}

fn try_new(workbook: &Fixture, path: &str, flags: &str) -> Ran {
    run(typed_in(workbook, "", TUTOR, &format!("new {flags}")).arg(path))
}

#[track_caller]
pub fn new(workbook: &Fixture, path: &str, flags: &str) -> Ran {
    let ran = try_new(workbook, path, flags);
    assert_eq!(ran.status, 0, "{}", ran.err);
    assert_lacks(&ran.err, "warning: the first build");
    ran
}

#[test]
fn its_test_plays_every_replay_and_a_later_one_too() {
    let workbook = with_starter();
    new(&workbook, "../My Game", "");
    assert_has(&workbook.read("../My Game/src/main.rs"), "\"My Game\"");
    assert_has(&workbook.read("../My Game/README.md"), "# My Game\n");
    assert_eq!(workbook.read("../My Game/.gitignore"), "/target/\n/dist/\n");
    let test = || cargo_in(&workbook, "../My Game/src", "test");
    let ran = test();
    assert_eq!(ran.status, 0, "{}{}", ran.out, ran.err);

    workbook.write("../My Game/replays/later.toml", &replay("Wrong.", 6));
    let ran = test();
    assert_eq!(ran.status, 101);
    assert_has(&ran.out, "later.toml");
    assert_lacks(&ran.out, "first.toml");
}

#[test]
fn cargo_lesson_works_in_any_folder_of_it_and_after_a_move() {
    let workbook = with_starter();
    new(&workbook, "../catch", "");
    assert_has(
        &cargo_in(&workbook, "../catch/src", "lesson list").out,
        "score",
    );

    workbook.write("../games/note", "");
    workbook.rename("../catch", "../games/catch");
    let lost = run(&mut typed_in(&workbook, "../games/catch", TUTOR, "list"));
    assert_eq!(lost.status, 2);
    assert_has(&lost.err, "correct the path of `shared`");
    let manifest = workbook.read("../games/catch/Cargo.toml");
    workbook.write(
        "../games/catch/Cargo.toml",
        &manifest.replace("\"../", "\"../../"),
    );
    assert_has(
        &cargo_in(&workbook, "../games/catch/assets", "lesson list").out,
        "score",
    );
}

#[test]
fn any_folder_gives_a_name_that_cargo_takes() {
    let workbook = with_starter();
    for (folder, name) in [
        ("Tom's  Big_Game!", "toms-big-game"),
        ("接豌豆", "接豌豆"),
        ("2048", "game-2048"),
        ("test", "test-game"),
        ("Shared", "shared-game"),
        ("fixture", "fixture-game"),
        ("match", "match-game"),
        ("deps", "deps-game"),
        ("🎮", "game"),
    ] {
        let folder = format!("../{folder}");
        assert_has(&new(&workbook, &folder, "").out, &format!("Made `{name}`"));
        let ran = cargo_in(&workbook, &folder, "verify-project");
        assert_eq!(ran.status, 0, "{}", ran.err);
    }
    assert_eq!(cargo_in(&workbook, "../接豌豆", "test").status, 0);
}

#[test]
fn it_never_overwrites_but_takes_an_empty_folder() {
    let workbook = with_starter();
    for (path, taken) in [
        ("../file", "../file"),
        ("../full", "../full/notes.txt"),
        ("../hidden", "../hidden/.gitignore"),
    ] {
        workbook.write(taken, "mine");
        let ran = try_new(&workbook, path, "");
        assert_eq!(ran.status, 2);
        assert_has(&ran.err, "is already there");
        assert_eq!(workbook.read(taken), "mine");
        assert!(!workbook.root.join(path).join("Cargo.toml").exists());
    }
    workbook.write("../cloned/.git/HEAD", "mine");
    new(&workbook, "../cloned", "");
    assert_eq!(workbook.read("../cloned/.git/HEAD"), "mine");
}

#[test]
fn a_refusal_says_why_and_leaves_nothing() {
    let workbook = with_starter();
    for (path, flags, reason) in [
        ("catch", "", "try `cargo lesson new ../catch`"),
        (
            "../new/../游戏 练习/lessons/catch",
            "",
            "is inside the workbook",
        ),
        ("../catch", "--from 1", "has a loop of its own"),
        ("../catch", "--from 9", "there is no lesson `9`"),
    ] {
        let ran = try_new(&workbook, path, flags);
        assert_eq!(ran.status, 2);
        assert_has(&ran.err, reason);
        assert!(!workbook.root.join(path).exists());
    }
}

#[test]
fn a_failure_half_way_leaves_nothing() {
    let workbook = with_starter();
    workbook.tutor("start 2");
    // This becomes the file `assets/meadow`, where the game needs a folder.
    workbook.write("playground/score/meadow", "");
    workbook.write("playground/score/rules.rs", &rules("assets::meadow::ART"));
    let ran = try_new(&workbook, "../games/catch", "--from 2");
    assert_eq!(ran.status, 2);
    assert_has(&ran.err, "cannot write");
    assert!(!workbook.root.join("../games").exists());
}

#[test]
fn a_lesson_comes_with_its_own_assets_and_replays() {
    let workbook = with_starter();
    workbook.write(
        "lessons/02_score/rules.rs",
        &rules("1 + assets::meadow::ART"),
    );
    assert_has(
        &new(&workbook, "../game", "--from 2").out,
        "lesson 02_score",
    );
    assert_eq!(workbook.read("../game/assets/meadow/boar.png"), "a boar");
    assert_eq!(
        workbook.read("../game/replays/golden.toml"),
        replay("It scores.", 1)
    );
    assert_lacks(&workbook.read("../game/src/main.rs"), "Parent");
    for unwanted in ["assets/space", "assets/pea.png", "replays/first.toml"] {
        assert!(!workbook.root.join("../game").join(unwanted).exists());
    }
    assert_eq!(cargo_in(&workbook, "../game", "test").status, 0);
}

#[test]
fn a_copy_is_taken_with_its_own_files_unless_the_original_is_asked_for() {
    let workbook = with_starter();
    workbook.tutor("start 2");
    let score = "shared::load(\"playground/score/art/hero.png\") \
                 + include_str!(\"level.txt\").len() as u64";
    workbook.write("playground/score/rules.rs", &rules(score));
    workbook.write("playground/score/art/hero.png", "40");
    workbook.write("playground/score/level.txt", "##");
    let steps = "seed = 3\nsteps = [{ at = 0, press = \"Space\" }, { at = 9, heard = \"hit\" },\n\
                 { at = 9, expect = \"score\", is = 1 }]";
    workbook.write("tests/replays/02_score/golden.toml", steps);

    assert_has(
        &new(&workbook, "../mine", "--from score").out,
        "your copy, playground/score",
    );
    fs::remove_dir_all(workbook.root.join("playground/score/art")).unwrap();
    assert_has(&cargo_in(&workbook, "../mine", "run").out, "score 42");
    let replay = workbook.read("../mine/replays/first_play.toml");
    assert!(replay.ends_with("seed = 3\nsteps = [\n  { at = 0, press = \"Space\" },\n]\n"));

    assert_has(
        &new(&workbook, "../theirs", "--from 2 --original").out,
        "lesson 02_score",
    );
    assert_eq!(workbook.read("../theirs/src/rules.rs"), rules("1"));
}

/// Gives `shared` a library that cargo takes for one from a registry.
fn add_library(workbook: &Fixture) {
    let source =
        "[source.crates-io]\nreplace-with = \"here\"\n[source.here]\ndirectory = \"all\"\n";
    workbook.write("../.cargo/config.toml", source);
    for (path, text) in [
        (
            "Cargo.toml",
            "[package]\nname = \"big\"\nversion = \"1.0.0\"\nedition = \"2024\"\n",
        ),
        (".cargo-checksum.json", r#"{"files":{}}"#),
        ("build.rs", "fn main() {}"),
        ("src/lib.rs", ""),
    ] {
        workbook.write(&format!("../all/big/{path}"), text);
    }
    let shared = workbook.read("shared/Cargo.toml") + "[dependencies]\nbig = \"1\"\n";
    workbook.write("shared/Cargo.toml", &shared);
}

#[test]
fn libraries_are_compiled_once_and_two_games_of_one_name_stay_apart() {
    let workbook = with_starter();
    add_library(&workbook);
    let lesson = || cargo_in(&workbook, "", "build --example 02_score").err;
    assert_has(&lesson(), "Compiling big");
    for folder in ["../old/catch", "../new/catch"] {
        assert_lacks(&new(&workbook, folder, "").err, "Compiling");
    }
    workbook.write("../new/catch/src/rules.rs", &rules("6"));
    for (folder, score) in [("new", 6), ("old", 5), ("new", 6)] {
        let ran = cargo_in(&workbook, &format!("../{folder}/catch"), "run");
        assert_has(&ran.out, &format!("score {score}"));
        assert_lacks(&ran.err, "Compiling big");
    }
    assert_eq!(cargo_in(&workbook, "../old/catch", "clean").status, 0);
    assert_lacks(&lesson(), "Compiling");
}
