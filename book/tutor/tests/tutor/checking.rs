//! `start` and `check`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Command;

use crate::fixture::{Fixture, Ran, assert_has, assert_lacks, replay, rules};

#[test]
fn start_copies_the_lesson_and_never_overwrites() {
    let workbook = Fixture::new();
    assert_has(&workbook.tutor("start 2").out, "Tenfold\n\nScore 10.");
    assert_eq!(workbook.read("playground/score/rules.rs"), rules("1"));

    workbook.write("playground/score/rules.rs", "my work");
    workbook.write("playground/.gitignore", "my list");
    assert_has(&workbook.tutor("start 2 --solved").out, "already there");
    workbook.tutor("start 3");
    assert_eq!(workbook.read("playground/score/rules.rs"), "my work");
    assert_eq!(workbook.read("playground/.gitignore"), "my list");
}

#[test]
fn the_playground_is_a_workspace_of_its_own() {
    let workbook = Fixture::started();
    fs::remove_dir_all(workbook.root.join("playground/score")).unwrap();
    workbook.tutor("start 2");
    let ran = workbook.cargo("run --manifest-path playground/Cargo.toml --bin score");
    assert_has(&ran.out, "score 1");

    workbook.write("playground/score/rules.rs", "half-written");
    assert_eq!(workbook.cargo("build --all-targets").status, 0);
}

#[test]
fn a_failure_says_what_when_and_how_to_see_it() {
    let ran = Fixture::started().tutor("check 2");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "FAIL  It scores more.");
    assert_has(
        &ran.out,
        "2.5 s into the replay, at 60 Hz: expected score to be 10, but it was 1",
    );
    assert_has(
        &ran.out,
        "run 2 --mine --replay book/exercises/02_score/more.toml --seed 1 --pause-at 2500",
    );
}

#[test]
fn the_list_remembers_the_latest_verdict() {
    let workbook = Fixture::started();
    assert_eq!(workbook.check("5 + 5").status, 0);
    assert_has(&workbook.tutor("list").out, "lines  passed");
    assert_eq!(workbook.check("5").status, 1);
    assert_has(&workbook.tutor("list").out, "lines  started");
}

#[test]
fn passing_under_one_seed_is_not_enough() {
    let ran = Fixture::started().check("if _seed == 3 { 0 } else { 10 }");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "--seed 3");
}

#[test]
fn a_compile_error_is_cargos_own() {
    let ran = Fixture::started().check("\"ten\"");
    assert_eq!(ran.status, 1);
    assert_has(&ran.err, "error[E0308]");
    assert_has(&ran.err, "rules.rs:2:5");
}

#[test]
fn a_panic_is_shown() {
    let ran = Fixture::started().check("panic!(\"no dice\")");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "crashed");
    assert_has(&ran.out, "rules.rs:2:5");
    assert_has(&ran.out, "no dice");
}

#[test]
fn a_copy_that_hangs_is_stopped() {
    let ran = Fixture::started().check("loop { std::thread::park() }");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "was stopped");
}

#[test]
fn leaving_early_is_not_passing() {
    let ran = Fixture::started().check("std::process::exit(0)");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "ended before the replay did");
}

#[test]
fn a_students_own_prints_do_no_harm() {
    let chatty = "for _ in 0..50_000 { print!(\"hi\"); eprintln!(\"here\") } 10";
    assert_eq!(Fixture::started().check(chatty).status, 0);
}

#[test]
fn a_broken_copy_does_not_stop_another() {
    let workbook = Fixture::started();
    workbook.tutor("start 3");
    workbook.write("playground/bonus/main.rs", "fn main( {");
    workbook.write("playground/Cargo.toml", "[broken");
    assert_eq!(workbook.check("10").status, 0);
}

#[test]
fn checking_reuses_what_is_built_and_leaves_the_lesson_alone() {
    let workbook = Fixture::started();
    workbook.cargo("build --example 02_score");
    let ran = workbook.check("10");
    assert_eq!(ran.status, 0);
    assert_lacks(&ran.err, "Compiling shared");

    let lesson = Command::new(workbook.root.join("target/debug/examples/02_score")).output();
    assert_eq!(lesson.unwrap().stdout, b"score 1 with []\n");
    assert_lacks(&workbook.cargo("build --example 02_score").err, "Compiling");
}

#[test]
fn checking_works_after_the_workbook_moves() {
    let mut workbook = Fixture::started();
    assert_eq!(workbook.check("3").status, 1);
    let elsewhere = workbook.root.with_file_name("moved");
    fs::rename(&workbook.root, &elsewhere).unwrap();
    workbook.root = elsewhere;
    assert_eq!(workbook.check("10").status, 0);
}

#[test]
fn cleaning_the_target_folder_spares_the_playground() {
    let workbook = Fixture::started();
    workbook.check("10");
    workbook.write(
        "target/CACHEDIR.TAG",
        "Signature: 8a477f597d28d172789f06886806bc55",
    );
    assert_eq!(workbook.cargo("clean").status, 0);
    assert_eq!(workbook.read("playground/score/rules.rs"), rules("10"));
}

#[test]
fn start_names_the_file_to_edit() {
    let out = Fixture::new().tutor("start 2").out;
    assert_has(&out, "  playground/score/rules.rs\n");
    assert_lacks(&out, "main.rs");
}

#[test]
fn a_copy_that_passes_only_at_60_hz_has_forgotten_dt() {
    let workbook = Fixture::started();
    let replay = replay("It scores more.", 10) + "hz = 144\n";
    workbook.write("book/exercises/02_score/more.toml", &replay);
    let out = workbook.check("shared::hz() / 6").out;
    assert_has(&out, "at 144 Hz: expected score to be 10, but it was 24");
    assert_has(&out, "a forgotten `dt` is likely");
    assert_lacks(&workbook.check("3").out, "`dt`");
}

#[test]
fn a_student_who_edited_the_lesson_is_told_so() {
    let workbook = Fixture::started();
    let out = workbook.tutor("check 2").out;
    assert_has(&out, "Your copy is unchanged");
    assert_lacks(&out, "that is the lesson");

    workbook.write("lessons/02_score/rules.rs", &rules("5 + 5"));
    let out = workbook.tutor("check 2").out;
    assert_has(&out, "Your copy is unchanged");
    assert_has(&out, "lessons/02_score/rules.rs has changed");
    assert_has(&workbook.tutor("solution 2").out, "-    1\n+    10\n");
    assert_lacks(&workbook.check("3").out, "unchanged");

    workbook.rename("playground/score", "playground/old");
    let refusal = workbook.tutor("start 2 --solved").err;
    assert_has(&refusal, "if you have edited lessons/02_score");
}

#[test]
fn what_a_program_prints_is_not_its_verdict() {
    let lookalike = r#"eprintln!("a.toml, step 1 (at 5 ms): expected x"); std::process::exit(1)"#;
    let out = Fixture::started().check(lookalike).out;
    assert_has(&out, "the program crashed:\n      a.toml, step 1");
}

#[test]
fn a_failure_that_is_not_the_students_keeps_their_pass() {
    let workbook = Fixture::started();
    let with_script = "[package]\nbuild = \"assets/build.rs\"";
    workbook.write(
        "Cargo.toml",
        &workbook
            .read("Cargo.toml")
            .replace("[package]", with_script),
    );
    workbook.write("assets/build.rs", "fn main() {}");
    assert_eq!(workbook.check("10").status, 0);
    let no_linker = "fn main() { println!(\"cargo::rustc-link-arg=no-such-library.a\"); }";
    for (path, broken, mended) in [
        ("assets/build.rs", no_linker, "fn main() {}".to_owned()),
        (
            "shared/src/lib.rs",
            "fn run(",
            workbook.read("shared/src/lib.rs"),
        ),
        ("book/exercises/02_score/more.toml", "", replay("More.", 10)),
    ] {
        workbook.write(path, broken);
        let ran = workbook.tutor("check 2");
        assert_eq!(ran.status, 2, "with {path} broken:\n{}", ran.out);
        assert_has(&ran.err, "your copy was not checked");
        assert_has(&workbook.tutor("list").out, "lines  passed");

        let ran = workbook.tutor("check --dir playground");
        assert_eq!(ran.status, 2);
        assert_has(&ran.out, "2  score  not checked");
        workbook.write(path, &mended);
    }
}

#[test]
fn a_main_that_is_empty_missing_or_not_text_is_the_students() {
    let workbook = Fixture::started();
    for main in [&b""[..], b"\xff\xfef\0n\0"] {
        fs::write(workbook.root.join("playground/score/main.rs"), main).unwrap();
        assert_has(&workbook.tutor("check 2").out, "Your copy does not compile");
    }
    workbook.remove("playground/score/main.rs");
    assert_has(&workbook.tutor("check 2").out, "has no main.rs");
}

#[test]
fn a_copy_can_be_checked_while_it_is_being_played() {
    let workbook = Fixture::started();
    let plays_until_told = r#"println!("{}", std::env::current_exe().unwrap().display());
        std::io::stdin().read_line(&mut String::new()).unwrap() as u64"#;
    workbook.write("playground/score/rules.rs", &rules(plays_until_told));
    let mut run = workbook.command(env!("CARGO_BIN_EXE_tutor"), "run 2 --mine");
    let mut game = run.spawn().unwrap();
    let mut running = String::new();
    let mut printed = BufReader::new(game.stdout.as_mut().unwrap());
    printed.read_line(&mut running).unwrap();
    let running = running.trim_end();
    let program = fs::read(running).unwrap();

    assert_eq!(workbook.check("10").status, 0);
    // Windows would not have allowed it.
    assert!(fs::read(running).unwrap() == program, "it was replaced");
    assert_has(&Ran::of(game).out, "score 0");
    assert!(!fs::exists(running).unwrap());
}

#[test]
fn next_checks_against_the_lesson_that_follows() {
    let workbook = Fixture::started();
    let ran = workbook.tutor("check 2 --next");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "expected score to be 2, but it was 1");
    workbook.write("playground/score/rules.rs", &rules("2"));
    assert_eq!(workbook.tutor("check 2 --next").status, 0);
    assert_has(&workbook.tutor("list").out, "passed 0 of 2");
    assert_has(&workbook.tutor("check 3 --next").err, "no lesson builds on");
}

#[test]
fn next_tells_a_copy_with_its_own_loop_to_use_the_runner() {
    let workbook = Fixture::new();
    let main = workbook.read("lessons/02_score/main.rs");
    workbook.write(
        "lessons/02_score/main.rs",
        &main.replace("Parent: none", "Parent: 01_window"),
    );
    workbook.tutor("start 1");
    workbook.write(
        "playground/window/main.rs",
        "fn main() { event_loop.run_app(&mut app) }",
    );
    let ran = workbook.tutor("check 1 --next");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "must call `shared::run`");
}

#[test]
fn next_does_not_ask_for_a_deliberate_bug() {
    let workbook = Fixture::started();
    let bug = replay("The fault: it scores nothing.", 0);
    workbook.write("tests/replays/03_bonus/bug.toml", &bug);
    assert_eq!(workbook.tutor("check 2 --next").status, 1);
    workbook.write("playground/score/rules.rs", &rules("2"));
    assert_eq!(workbook.tutor("check 2 --next").status, 0);
}

#[test]
fn a_refactoring_cannot_be_checked() {
    let workbook = Fixture::started();
    workbook.write("tests/replays/03_bonus/golden.toml", &replay("Same.", 1));
    for score in ["1", "2 - 1", "7"] {
        workbook.write("playground/score/rules.rs", &rules(score));
        let ran = workbook.tutor("check 2 --next");
        assert_eq!(ran.status, 2);
        assert_has(&ran.err, "the step to 03_bonus cannot be checked");
    }
}
