//! `save-solution` and `prove`.

use std::fs;

use crate::fixture::{Fixture, assert_has, replay};

#[test]
fn sound_exercises_are_proved_even_with_windows_line_ends() {
    let workbook = Fixture::new();
    workbook.use_windows_line_ends();
    let ran = workbook.tutor("prove");
    assert_eq!(ran.status, 0, "{}{}", ran.out, ran.err);
    assert_has(&ran.out, "ok  02_score");
    assert_has(&ran.out, "ok  03_bonus");
}

#[test]
fn a_solution_that_fails_is_found_out() {
    let workbook = Fixture::new();
    workbook.write("book/exercises/02_score/more.toml", &replay("Odd.", 11));
    let ran = workbook.tutor("prove");
    assert_eq!(ran.status, 1);
    assert_has(
        &ran.out,
        "the solution fails book/exercises/02_score/more.toml",
    );
    assert_has(&ran.out, "ok  03_bonus");
}

#[test]
fn an_exercise_that_asks_nothing_is_found_out() {
    let workbook = Fixture::new();
    workbook.write("book/exercises/02_score/more.toml", &replay("Same.", 1));
    workbook.tutor("start 2");
    workbook.write("playground/score/notes.rs", "// Nothing.\n");
    workbook.tutor("save-solution 2");
    let ran = workbook.tutor("prove 2");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "the untouched lesson passes");
}

#[test]
fn a_saved_solution_comes_back_whole() {
    let workbook = Fixture::new();
    workbook.tutor("start 2");
    assert_has(&workbook.tutor("save-solution 2").err, "same as the lesson");

    let main = workbook
        .read("playground/score/main.rs")
        .replace("rules", "ten");
    let added = "// No line end, and lines like a patch's own:\n-- a/x\n\n++ b/x";
    workbook.write("playground/score/main.rs", &main);
    workbook.write("playground/score/ten/mod.rs", added);
    workbook.remove("playground/score/rules.rs");
    assert_eq!(workbook.tutor("save-solution 2").status, 0);

    fs::remove_dir_all(workbook.root.join("playground")).unwrap();
    workbook.tutor("start 2 --solved");
    assert_eq!(workbook.read("playground/score/main.rs"), main);
    assert_eq!(workbook.read("playground/score/ten/mod.rs"), added);
    assert!(!workbook.root.join("playground/score/rules.rs").exists());
}

#[test]
fn prove_refuses_a_check_that_expects_nothing() {
    let workbook = Fixture::new();
    workbook.write("book/exercises/02_score/more.toml", "steps = []");
    assert_has(&workbook.tutor("prove 2").out, "more.toml expects nothing");
}
