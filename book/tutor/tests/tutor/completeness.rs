//! The book does not build while a lesson lacks something.

use crate::fixture::{Fixture, assert_has, rules};

#[test]
fn a_complete_book_builds() {
    let workbook = Fixture::new();
    let chapter = workbook.read("book/src/03_bonus.md");
    assert_eq!(
        workbook
            .preprocess("preprocess", "03_bonus.md", &chapter)
            .status,
        0
    );
    assert_eq!(workbook.tutor("preprocess supports html").status, 0);
    let lint = workbook.tutor("lint");
    assert_eq!(lint.status, 0);
    assert_has(&lint.out, "+2 -2");
}

#[test]
fn each_missing_file_fails_the_build_but_not_another_lessons_lint() {
    for (path, complaint) in [
        ("tests/golden/02_score.png", "no tests/golden/02_score.png"),
        ("tests/replays/02_score/golden.toml", "has no replay"),
        ("book/exercises/02_score/task.md", "task.md"),
        ("book/exercises/02_score/hints.md", "hints.md"),
        ("book/exercises/02_score/more.toml", "has no replay"),
        ("book/exercises/02_score/solution.patch", "solution.patch"),
    ] {
        let workbook = Fixture::new();
        workbook.remove(path);
        assert_has(&workbook.refusal(""), complaint);
        assert_eq!(workbook.tutor("lint 2").status, 1);
        assert_eq!(workbook.tutor("lint 3 welcome.md").status, 0);
    }
}

#[test]
fn each_spoilt_file_fails_the_build() {
    for (path, text, complaint) in [
        (
            "book/src/SUMMARY.md",
            "# Summary\n",
            "does not list 02_score.md",
        ),
        (
            "lessons/02_score/rules.rs",
            &rules("0 + 1"),
            "does not fit rules.rs",
        ),
        (
            "lessons/03_bonus/main.rs",
            "//! A game.\n",
            "no `//! Parent:` line",
        ),
        (
            "lessons/03_bonus/main.rs",
            "//! Parent: 03_bonus\n",
            "not an earlier lesson",
        ),
    ] {
        let workbook = Fixture::new();
        workbook.write(path, text);
        assert_has(&workbook.refusal(""), complaint);
    }
}

#[test]
fn a_chapter_must_show_each_changed_file_outside_the_folded_diff() {
    let ran = Fixture::new().preprocess("preprocess", "03_bonus.md", "{{#diff}}");
    assert_eq!(ran.status, 2);
    let problems: Vec<&str> = ran.err.lines().skip(1).map(str::trim).collect();
    // `main.rs` is excused: only its header changes.
    let expected = [
        "book/src/03_bonus.md: the chapter has no {{#lesson}}",
        "book/src/03_bonus.md: the chapter has no {{#exercise}}",
        "book/src/03_bonus.md: the step changes rules.rs, but no listing shows it",
    ];
    assert_eq!(problems, expected);
}

#[test]
fn a_file_that_gains_only_imports_need_not_be_shown() {
    let workbook = Fixture::new();
    workbook.write("lessons/02_score/old.rs", "struct Heirloom;\n");
    for (added, status) in [("mod new;\nuse new::Toy;", 0), ("struct Toy;", 1)] {
        let text = format!("{added}\nstruct Heirloom;\n");
        workbook.write("lessons/03_bonus/old.rs", &text);
        assert_eq!(workbook.tutor("lint 3").status, status, "{added}");
    }
}

#[test]
fn a_file_taken_whole_from_an_earlier_lesson_is_free() {
    let workbook = Fixture::new();
    for lesson in ["01_window", "03_bonus"] {
        workbook.write(&format!("lessons/{lesson}/old.rs"), "struct Heirloom;\n");
    }
    let lint = workbook.tutor("lint 3");
    assert_eq!(lint.status, 0);
    assert_has(&lint.out, "+2 -2");
    let diff = workbook.render("{{#diff}}");
    assert_has(&diff, "taken whole from 01_window");
    assert!(!diff.contains("Heirloom"));
}
