//! `start` and `check`.

use std::fs;
use std::process::Command;

use crate::fixture::{Fixture, Ran, assert_has, assert_lacks, rules};

fn started() -> Fixture {
    let workbook = Fixture::new();
    assert_eq!(workbook.tutor("start 2").status, 0);
    workbook
}

fn check(workbook: &Fixture, score: &str) -> Ran {
    workbook.write("playground/score/rules.rs", &rules(score));
    workbook.tutor("check 2")
}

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
    let workbook = started();
    fs::remove_dir_all(workbook.root.join("playground/score")).unwrap();
    workbook.tutor("start 2");
    let ran = workbook.cargo("run --manifest-path playground/Cargo.toml --bin score");
    assert_has(&ran.out, "score 1");

    workbook.write("playground/score/rules.rs", "half-written");
    assert_eq!(workbook.cargo("build --all-targets").status, 0);
}

#[test]
fn a_failure_says_what_when_and_how_to_see_it() {
    let ran = started().tutor("check 2");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "FAIL  It scores more.");
    assert_has(
        &ran.out,
        "2.5 s into the replay: expected score to be 10, but it was 1",
    );
    assert_has(
        &ran.out,
        "run 2 --mine --replay book/exercises/02_score/more.toml --seed 1 --pause-at 2500",
    );
}

#[test]
fn the_list_remembers_the_latest_verdict() {
    let workbook = started();
    assert_eq!(check(&workbook, "5 + 5").status, 0);
    assert_has(&workbook.tutor("list").out, "lines  passed");
    assert_eq!(check(&workbook, "5").status, 1);
    assert_has(&workbook.tutor("list").out, "lines  started");
}

#[test]
fn passing_under_one_seed_is_not_enough() {
    let ran = check(&started(), "if _seed == 3 { 0 } else { 10 }");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "--seed 3");
}

#[test]
fn a_compile_error_is_cargos_own() {
    let ran = check(&started(), "\"ten\"");
    assert_eq!(ran.status, 1);
    assert_has(&ran.err, "error[E0308]");
    assert_has(&ran.err, "rules.rs:2:5");
}

#[test]
fn a_panic_is_shown() {
    let ran = check(&started(), "panic!(\"no dice\")");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "crashed");
    assert_has(&ran.out, "no dice");
}

#[test]
fn a_copy_that_hangs_is_stopped() {
    let ran = check(&started(), "loop { std::thread::park() }");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "was stopped");
}

#[test]
fn leaving_early_is_not_passing() {
    let ran = check(&started(), "std::process::exit(0)");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "ended before the replay did");
}

#[test]
fn a_students_own_prints_do_no_harm() {
    let chatty = "for _ in 0..50_000 { print!(\"hi\"); eprintln!(\"here\") } 10";
    assert_eq!(check(&started(), chatty).status, 0);
}

#[test]
fn a_broken_copy_does_not_stop_another() {
    let workbook = started();
    workbook.tutor("start 3");
    workbook.write("playground/bonus/main.rs", "fn main( {");
    workbook.write("playground/Cargo.toml", "[broken");
    assert_eq!(check(&workbook, "10").status, 0);
}

#[test]
fn checking_reuses_what_is_built_and_leaves_the_lesson_alone() {
    let workbook = started();
    workbook.cargo("build --example 02_score");
    let ran = check(&workbook, "10");
    assert_eq!(ran.status, 0);
    assert_lacks(&ran.err, "Compiling shared");

    let lesson = Command::new(workbook.root.join("target/debug/examples/02_score")).output();
    assert_eq!(lesson.unwrap().stdout, b"score 1 with []\n");
    assert_lacks(&workbook.cargo("build --example 02_score").err, "Compiling");
}

#[test]
fn checking_works_after_the_workbook_moves() {
    let mut workbook = started();
    assert_eq!(check(&workbook, "3").status, 1);
    let elsewhere = workbook.root.with_file_name("moved");
    fs::rename(&workbook.root, &elsewhere).unwrap();
    workbook.root = elsewhere;
    assert_eq!(check(&workbook, "10").status, 0);
}

#[test]
fn cleaning_the_target_folder_spares_the_playground() {
    let workbook = started();
    check(&workbook, "10");
    workbook.write(
        "target/CACHEDIR.TAG",
        "Signature: 8a477f597d28d172789f06886806bc55",
    );
    assert_eq!(workbook.cargo("clean").status, 0);
    assert_eq!(workbook.read("playground/score/rules.rs"), rules("10"));
}

#[test]
fn next_checks_against_the_lesson_that_follows() {
    let workbook = started();
    let ran = workbook.tutor("check 2 --next");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "expected score to be 2, but it was 1");
    workbook.write("playground/score/rules.rs", &rules("2"));
    assert_eq!(workbook.tutor("check 2 --next").status, 0);
    assert_has(&workbook.tutor("list").out, "passed 0 of 2");
    assert_has(&workbook.tutor("check 3 --next").err, "no lesson builds on");
}

#[test]
fn a_teacher_sees_each_exercise_judged_afresh() {
    let workbook = started();
    workbook.write("playground/score/.passed", "");
    fs::rename(workbook.root.join("playground"), workbook.root.join("ada")).unwrap();
    let ran = workbook.tutor("check --dir ada");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "2  score  failed  2.5 s into the replay");
    assert_has(&ran.out, "3  bonus  not started");

    workbook.write("ada/score/rules.rs", &rules("10"));
    assert_eq!(workbook.tutor("check --dir ada").status, 0);

    workbook.write("ada/bonus/main.rs", "fn main( {");
    let table = workbook.tutor("check --dir ada").out;
    assert_has(&table, "2  score  passed");
    assert_has(&table, "3  bonus  failed  it does not compile");

    // Nothing of Ada's is left over to help the next student.
    workbook.write("bob/score/main.rs", &workbook.read("ada/score/main.rs"));
    assert_has(
        &workbook.tutor("check --dir bob").out,
        "it does not compile",
    );
    assert_eq!(workbook.tutor("check --dir nowhere").status, 2);
}
