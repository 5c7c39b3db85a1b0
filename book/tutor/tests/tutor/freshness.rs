//! A verdict is about what the files hold now, whatever times they carry.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::fixture::{Fixture, assert_has, assert_lacks, rules};

const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);
const RULES: &str = "playground/score/rules.rs";

/// Writes a file as unzipping does, with a time of its own.
fn unzip(workbook: &Fixture, path: &str, text: &str, time: SystemTime) {
    workbook.write(path, text);
    let file = File::options().write(true).open(workbook.root.join(path));
    file.unwrap().set_modified(time).unwrap();
}

fn last_year() -> SystemTime {
    SystemTime::now() - YEAR
}

#[test]
fn a_copy_that_is_put_back_is_judged_for_itself() {
    let workbook = Fixture::started();
    workbook.rename("playground/score", "playground/unsolved");
    workbook.tutor("start 2 --solved");
    assert_eq!(workbook.tutor("check 2").status, 0);

    workbook.rename("playground/score", "playground/solved");
    workbook.rename("playground/unsolved", "playground/score");
    assert_has(&workbook.tutor("run 2 --mine").out, "score 1 ");
    assert_eq!(workbook.tutor("check 2").status, 1);
    assert_has(&workbook.tutor("list").out, "passed 0 of 2");

    workbook.rename("playground/score", "playground/unsolved");
    workbook.rename("playground/solved", "playground/score");
    assert_eq!(workbook.tutor("check 2").status, 0);
}

#[test]
fn old_and_future_times_change_nothing_and_are_left_alone() {
    let workbook = Fixture::started();
    let time_of_rules = || fs::metadata(workbook.root.join(RULES))?.modified();
    workbook.tutor("check 2");
    for (score, status, time) in [
        ("10", 0, last_year()),
        ("11", 1, SystemTime::now() + YEAR),
        ("10", 0, last_year()),
    ] {
        unzip(&workbook, RULES, &rules(score), time);
        let before = time_of_rules().unwrap();
        assert_eq!(workbook.tutor("check 2").status, status);
        assert_lacks(&workbook.tutor("check 2").err, "Compiling");
        assert_eq!(time_of_rules().unwrap(), before);
    }
}

#[test]
fn built_in_art_is_judged_by_its_contents_too() {
    let workbook = Fixture::started();
    workbook.write("playground/art/ten", "3");
    let score = r#"include_str!("../art/ten").parse().unwrap()"#;
    assert_eq!(workbook.check(score).status, 1);
    unzip(&workbook, "playground/art/ten", "10", last_year());
    assert_eq!(workbook.tutor("check 2").status, 0);

    // `embed!` takes a whole folder, so a new file may belong in the program.
    unzip(&workbook, "playground/art/more", "", last_year());
    assert_has(&workbook.tutor("check 2").err, "Compiling");
}

#[test]
fn art_on_disk_is_redrawn_without_a_build() {
    let workbook = Fixture::started();
    workbook.write("playground/score/art/ten", "3");
    workbook.check(r#"shared::load("playground/score/art/ten")"#);
    workbook.write("playground/score/art/ten", "10");
    let ran = workbook.tutor("check 2");
    assert_eq!(ran.status, 0);
    assert_lacks(&ran.err, "Compiling");
}

#[test]
fn prove_judges_a_lesson_that_was_put_back() {
    let workbook = Fixture::new();
    assert_eq!(workbook.tutor("prove 2").status, 0);
    let solved = "mod rules;\nfn main() { shared::run(|_| rules::score(0).max(10)) }\n";
    unzip(&workbook, "lessons/02_score/main.rs", solved, last_year());
    assert_has(
        &workbook.tutor("prove 2").out,
        "the untouched lesson passes",
    );
}

/// The first release left such a link in the workshop.
#[cfg(unix)]
#[test]
fn nothing_is_cleared_through_a_link_to_the_playground() {
    let workbook = Fixture::started();
    workbook.write("target/workshop/.lock", "");
    let link = workbook.root.join("target/workshop/playground");
    std::os::unix::fs::symlink(workbook.root.join("playground"), link).unwrap();
    workbook.write("ada/score/main.rs", "fn main() {}");
    assert_eq!(workbook.tutor("check --dir ada").status, 1);
    assert_eq!(workbook.read(RULES), rules("1"));
    assert_has(&workbook.read("playground/score/main.rs"), "shared::run");
}
