//! `--gaps`: a student writes a lesson's functions, and an author proves them.

use crate::fixture::{Fixture, assert_has, assert_lacks, replay, rules};

const COPY: &str = "playground/score/rules.rs";

fn gap(item: &str, task: &str) -> String {
    format!("[[gap]]\nfile = \"rules.rs\"\nitem = {item:?}\ntask = {task:?}\nhints = [\"Try.\"]\n")
}

#[test]
fn a_student_fills_the_gaps_and_goes_on_to_the_exercise() {
    let workbook = Fixture::new().with_gaps();
    assert_has(&workbook.tutor("list").out, "lines  has gaps\n");
    let started = workbook.tutor("start 2 --gaps").out;
    assert_has(&started, COPY);
    assert_has(&started, "cargo lesson check 2 --gaps");
    assert_eq!(
        workbook.read(COPY),
        format!("/// Gives one point.\n{}", rules("todo!(\"score\")"))
    );

    let empty = workbook.tutor("check 2 --gaps");
    assert_eq!(empty.status, 1);
    assert_has(&empty.out, "not written yet: `score`");
    assert_has(&empty.out, "Your copy is unchanged");
    assert_lacks(&empty.out, "crashed");
    assert_has(
        &workbook.tutor("check 2").out,
        "cargo lesson check 2 --gaps",
    );

    workbook.write(COPY, &rules("2 - 1"));
    assert_eq!(workbook.tutor("check 2 --gaps").status, 0);
    assert_has(&workbook.tutor("list").out, "gaps passed, exercise to do");
    assert_has(&workbook.tutor("start 2").out, "Exercise: Tenfold");
    assert_has(&workbook.tutor("start 2 --gaps").out, "left as it is");
    assert_eq!(workbook.read(COPY), rules("2 - 1"));

    // The exercise changes the very rule that the gap's check is about.
    assert_eq!(workbook.check("10").status, 0);
    assert_eq!(workbook.tutor("check 2 --gaps").status, 0);
    assert_has(&workbook.tutor("list").out, "gaps passed, exercise passed");
    workbook.write(COPY, &rules("7"));
    assert_eq!(workbook.tutor("check 2 --gaps").status, 1);
}

#[test]
fn a_copy_made_without_gaps_does_not_pass_them() {
    let workbook = Fixture::started().with_gaps();
    assert_has(&workbook.tutor("start 2 --gaps").out, "It has no gaps");
    assert_eq!(workbook.read(COPY), rules("1"));
    let ran = workbook.tutor("check 2 --gaps");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "was made without gaps");
    assert_has(
        &workbook.tutor("start 3 --gaps").err,
        "has no gaps: It only counts.",
    );
}

#[test]
fn gaps_are_checked_at_several_rates() {
    let workbook = Fixture::new().with_gaps();
    workbook.tutor("start 2 --gaps");
    workbook.write(COPY, &rules("shared::hz() / 60"));
    let told = workbook.tutor("check 2 --gaps").out;
    assert_has(&told, "forgotten `dt`");
    assert_has(&told, "one.toml --seed 2 --hz 30 --pause-at 2500");
}

#[test]
fn a_todo_of_the_students_own_is_told_by_its_place() {
    let told = Fixture::started().check("todo!()").out;
    assert_has(&told, "not written yet: the `todo!()` at playground");
}

#[test]
fn hints_and_the_solution_are_about_the_gaps() {
    let workbook = Fixture::new().with_gaps();
    let first = workbook.tutor("hint 2 --gaps").out;
    assert_has(&first, "`score`: Count.");
    assert_has(&first, "cargo lesson hint 2 --gaps 2");
    assert_lacks(&first, "Stop at one");
    assert_has(&workbook.tutor("hint 2 --gaps 2").out, "Stop at one");
    assert_has(&workbook.tutor("solution 2 --gaps").out, &rules("1"));
}

const AWKWARD: &str = "use std::cmp::min;

const LIMIT: u64 = 1;

struct Dice;

impl Dice {
    /// The answer is to count from one: é.
    #[must_use]
    fn faces(&self, mut last: u64) -> impl Iterator<Item = u64> {
        last = min(last, LIMIT);
        1..=last
    }
}

pub fn score(seed: u64) -> u64 {
    if seed == 99 { never() } else { Dice.faces(6).sum() }
}

fn never() -> u64 {
    fixed()
}

const fn fixed() -> u64 {
    0
}
";

#[test]
fn a_copy_has_no_warning_and_no_old_comment() {
    let workbook = Fixture::new().with_gaps();
    workbook.write("lessons/02_score/rules.rs", AWKWARD);
    let task = "Gives\nthe faces:\n- one\n- no more.\nThat is all.";
    workbook.write(
        "book/gaps/02_score/gaps.toml",
        &(gap("score", "Adds.") + &gap("Dice::faces", task)),
    );
    workbook.use_windows_line_ends();
    let proved = workbook.tutor("prove 2 --gaps");
    assert_eq!(proved.status, 0, "{}{}", proved.out, proved.err);

    workbook.tutor("start 2 --gaps");
    let copy = workbook.read(COPY);
    assert_has(
        &copy,
        "{\n    /// Gives the faces:\n    /// - one\n    /// - no more.\n    ///\n    \
         /// That is all.\n    #[must_use]\n    fn faces(",
    );
    assert_lacks(&copy, "The answer");
    assert_lacks(&workbook.tutor("check 2 --gaps").err, "warning");
}

#[test]
fn prove_finds_a_gap_that_is_unchecked_or_cannot_be_emptied() {
    let workbook = Fixture::new().with_gaps();
    workbook.write("lessons/02_score/rules.rs", AWKWARD);
    for (item, why) in [
        ("never", "the checks pass while `never` is empty"),
        ("fixed", "`const fn`"),
        ("LIMIT", "not a function"),
        ("lost", "the file has no `lost`"),
    ] {
        workbook.write(
            "book/gaps/02_score/gaps.toml",
            &(gap("score", "A.") + &gap(item, "B.")),
        );
        let ran = workbook.tutor("prove 2 --gaps");
        assert_eq!(ran.status, 1);
        assert_has(&ran.out, why);
    }
}

#[test]
fn plain_prove_covers_the_gaps() {
    let workbook = Fixture::new().with_gaps();
    workbook.write("book/gaps/02_score/checks/one.toml", &replay("Odd.", 5));
    let ran = workbook.tutor("prove");
    assert_eq!(ran.status, 1);
    assert_has(
        &ran.out,
        "the lesson fails book/gaps/02_score/checks/one.toml",
    );
    assert_has(&ran.out, "ok  02_score  ");
}

#[test]
fn a_chapter_invites_the_reader_before_it_shows_the_answer() {
    let workbook = Fixture::new().with_gaps();
    let chapter = workbook.read("book/src/02_score.md");
    let page = workbook.preprocess("preprocess", "02_score.md", &chapter);
    assert_has(&page.out, "You can write `score` yourself");
    assert_has(&page.out, "cargo lesson start 2 --gaps");

    let without = chapter.replace("{{#gaps}}\n", "");
    workbook.write("book/src/02_score.md", &without);
    assert_has(
        &workbook.tutor("lint 2").out,
        "the chapter has no {{#gaps}}",
    );
    workbook.write("book/src/02_score.md", &format!("{without}{{{{#gaps}}}}\n"));
    assert_has(
        &workbook.tutor("lint 2").out,
        "line 3 shows the gap `score`",
    );
    workbook.remove("book/gaps/03_bonus/gaps.toml");
    assert_has(
        &workbook.tutor("lint 3").out,
        "there is no book/gaps/03_bonus/gaps.toml",
    );
}

#[test]
fn progress_of_format_1_opens_whole() {
    let workbook = Fixture::new().with_gaps().with_project();
    // That format has the copies, an empty `.passed` in those that passed, and no other record.
    for (lesson, slug, score) in [("02_score", "score", "10"), ("03_bonus", "bonus", "3")] {
        let main = workbook.read(&format!("lessons/{lesson}/main.rs"));
        workbook.write(&format!("playground/{slug}/main.rs"), &main);
        workbook.write(&format!("playground/{slug}/rules.rs"), &rules(score));
    }
    workbook.write("playground/score/.passed", "");
    let list = workbook.tutor("list").out;
    assert_has(&list, "+11 lines  passed\n");
    assert_has(&list, "lines  started\n");
    assert_has(
        &list,
        "passed 1 of 2 exercises, 0 of 1 lessons' gaps, 0 of 1 projects",
    );

    for command in ["start 2 --gaps", "check 2 --gaps", "start 2"] {
        workbook.tutor(command);
        assert_eq!(workbook.tutor("list").out, list);
    }
    assert_eq!(workbook.read(COPY), rules("10"));
}
