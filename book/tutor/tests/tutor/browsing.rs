//! `list`, `diff`, `hint`, `solution` and `run`.

use crate::fixture::{Fixture, assert_has, assert_lacks, rules};

#[test]
fn the_list_shows_parts_titles_and_sizes() {
    let list = Fixture::new().tutor("list").out;
    assert_has(&list, "The loop\n   1  window  A window         +2 lines\n");
    assert_has(&list, "Games\n   2  score   Keeping score   +11 lines\n");
    assert_has(&list, "passed 0 of 2");
}

#[test]
fn a_lesson_is_named_by_number_slug_or_folder() {
    let workbook = Fixture::new();
    let step = workbook.tutor("diff 3").out;
    assert_has(&step, "--- a/rules.rs\n+++ b/rules.rs\n@@ -1,3 +1,3 @@\n");
    assert_has(&step, "-    1\n+    2\n");
    assert_lacks(&step, "\x1b");
    for name in ["03", "bonus", "Bonus", "03_bonus", "lessons/03_bonus/"] {
        assert_eq!(workbook.tutor(&format!("diff {name}")).out, step);
    }
}

#[test]
fn an_unknown_lesson_is_refused() {
    let ran = Fixture::new().tutor("diff 9");
    assert_eq!(ran.status, 2);
    assert_has(&ran.err, "there is no lesson `9`");
}

#[test]
fn any_two_lessons_can_be_compared() {
    let workbook = Fixture::new();
    assert_has(
        &workbook.tutor("diff 1 3").out,
        "--- /dev/null\n+++ b/rules.rs",
    );
    assert_has(
        &workbook.tutor("diff 3 1").out,
        "--- a/rules.rs\n+++ /dev/null",
    );
}

#[test]
fn windows_line_ends_change_nothing() {
    let workbook = Fixture::new();
    let commands = ["list", "diff 3", "solution 3", "hint 3 2", "lint"];
    let before = commands.map(|command| workbook.tutor(command).out);
    workbook.use_windows_line_ends();
    assert_eq!(commands.map(|command| workbook.tutor(command).out), before);
}

#[test]
fn hints_come_one_at_a_time() {
    let workbook = Fixture::new();
    let first = workbook.tutor("hint 2").out;
    assert_has(&first, "Hint 1 of 2\nThink.");
    assert_has(&first, "cargo lesson hint 2 2");
    assert_lacks(&first, "Multiply");
    assert_has(&workbook.tutor("hint 2 2").out, "Multiply");
    assert_has(&workbook.tutor("hint 1").err, "no checked exercise");
}

#[test]
fn the_solution_is_a_diff() {
    assert_has(&Fixture::new().tutor("solution 2").out, "-    1\n+    10\n");
}

#[test]
fn run_passes_flags_in_and_the_status_out() {
    let workbook = Fixture::new();
    let ran = workbook.tutor("run 2 --hz 30 --help");
    assert_eq!(ran.out, "score 1 with [\"--hz\", \"30\", \"--help\"]\n");
    assert_eq!(ran.status, 7);

    assert_has(&workbook.tutor("run 2 --mine").err, "cargo lesson start 2");
    workbook.tutor("start 2");
    workbook.write("playground/score/rules.rs", &rules("5"));
    for command in [
        "run 2 --mine --mute",
        "run 2 --mute --mine",
        "run 2 --mine -- --mute",
    ] {
        assert_eq!(workbook.tutor(command).out, "score 5 with [\"--mute\"]\n");
    }
}
