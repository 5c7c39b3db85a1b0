//! `check --dir`: a teacher with playgrounds that were handed in.

use crate::fixture::{Fixture, assert_has, assert_lacks, rules};

#[test]
fn a_teacher_sees_each_exercise_judged_afresh() {
    let workbook = Fixture::started();
    workbook.write("playground/score/.passed", "");
    workbook.rename("playground", "ada");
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

/// Puts a copy of lesson 2 in `folder`, whose score is the expression `score`.
fn hand_in(workbook: &Fixture, folder: &str, score: &str) {
    let main = workbook.read("lessons/02_score/main.rs");
    workbook.write(&format!("{folder}/main.rs"), &main);
    workbook.write(&format!("{folder}/rules.rs"), &rules(score));
}

#[test]
fn a_copy_finds_its_own_art_and_not_the_teachers() {
    let workbook = Fixture::started();
    workbook.write("playground/score/art/ten", "3");
    workbook.write("ada/score/art/ten", "10");
    let from_disk = r#"shared::load("playground/score/art/ten")"#;
    let built_in = r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/playground/score/art/ten"))
        .parse().unwrap()"#;
    for score in [built_in, from_disk] {
        hand_in(&workbook, "ada/score", score);
        assert_has(&workbook.tutor("check --dir ada").out, "score  passed");
    }
    assert_eq!(workbook.read("playground/score/art/ten"), "3");

    workbook.remove("ada/score/art/ten");
    let ran = workbook.tutor("check --dir ada");
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, "error: playground/score/art/ten: no such file");
}

#[test]
fn a_crash_comes_with_the_programs_last_words() {
    let workbook = Fixture::new();
    hand_in(&workbook, "ada/score", r#"panic!("no dice")"#);
    assert_has(&workbook.tutor("check --dir ada").out, "no dice");
    hand_in(
        &workbook,
        "ada/score",
        r#"eprintln!("no cards"); std::process::exit(3)"#,
    );
    assert_has(&workbook.tutor("check --dir ada").out, "crashed: no cards");
}

#[test]
fn a_copy_may_have_any_name_of_its_lesson() {
    let workbook = Fixture::new();
    for (student, name) in [("ada", "02_score"), ("bob", "2"), ("cy", "2-Score")] {
        hand_in(&workbook, &format!("{student}/{name}"), "10");
        let table = workbook.tutor(&format!("check --dir {student}")).out;
        assert_has(&table, "2  score  passed");
        assert_lacks(&table, "left out");
    }
    workbook.rename("bob", "playground");
    assert_eq!(workbook.tutor("check 2").status, 0);
}

#[test]
fn no_copy_is_passed_over_in_silence() {
    let workbook = Fixture::new();
    for (name, score) in [("score", "3"), ("02_score", "10"), ("bonus_final", "20")] {
        hand_in(&workbook, &format!("ada/{name}"), score);
    }
    let table = workbook.tutor("check --dir ada").out;
    assert_has(&table, "2  score  failed");
    assert_has(&table, "ada/02_score was left out");
    assert_has(&table, "ada/bonus_final was left out");
}

#[test]
fn one_students_folder_may_be_the_nexts_file() {
    let workbook = Fixture::new();
    for (student, notes) in [("ada", "notes/monday"), ("bob", "notes"), ("cy", "notes/x")] {
        hand_in(&workbook, &format!("{student}/score"), "10");
        workbook.write(&format!("{student}/score/{notes}"), "Ask about dt.");
        assert_eq!(workbook.tutor(&format!("check --dir {student}")).status, 0);
    }
}

#[cfg(unix)]
#[test]
fn links_that_lead_nowhere_do_no_harm() {
    let workbook = Fixture::new();
    hand_in(&workbook, "ada/score", "10");
    for (name, to) in [("lost", "nowhere"), ("round", ".."), ("itself", "itself")] {
        std::os::unix::fs::symlink(to, workbook.root.join("ada/score").join(name)).unwrap();
    }
    assert_eq!(workbook.tutor("check --dir ada").status, 0);
}
