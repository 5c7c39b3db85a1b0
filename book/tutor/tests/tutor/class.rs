//! `check --class`: a teacher with a folder of students.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use crate::fixture::{Fixture, assert_has, assert_lacks, game};

type Row = BTreeMap<String, String>;

/// Hands in a copy of lesson 2, whose score is the expression `score`.
fn hand_in(workbook: &Fixture, playground: &str, score: &str) {
    workbook.write(&format!("class/{playground}/score/main.rs"), &game(score));
}

/// The sheet's rows, by their first cells.
fn sheet(workbook: &Fixture) -> BTreeMap<String, Row> {
    let mut reader = csv::Reader::from_path(workbook.root.join("class/marks.csv")).unwrap();
    let rows = reader.deserialize::<Row>().map(Result::unwrap);
    rows.map(|row| (row["student"].clone(), row)).collect()
}

fn files_of_students(workbook: &Fixture) -> BTreeMap<PathBuf, Vec<u8>> {
    let walk = walkdir::WalkDir::new(workbook.root.join("class")).min_depth(2);
    let paths = walk.into_iter().map(|entry| entry.unwrap().into_path());
    paths
        .map(|path| (path.clone(), fs::read(path).unwrap_or_default()))
        .collect()
}

#[test]
fn a_row_has_a_students_gaps_exercises_and_stages() {
    let workbook = Fixture::new().with_gaps().with_project();
    workbook.tutor("start 2 --gaps");
    hand_in(&workbook, "李明", "10");
    workbook.rename("playground", "class/ada");
    hand_in(&workbook, "ada", "1");
    workbook.write("class/ada/pong/main.rs", &game("3"));
    let before = files_of_students(&workbook);

    let ran = workbook.tutor("check --class class");
    assert_eq!(ran.status, 0, "{}{}", ran.out, ran.err);
    assert_has(
        &ran.out,
        "1 of 2  ada: passed gaps 1, exercises 0, stages 1\n",
    );
    let text = workbook.read("class/marks.csv");
    assert!(
        text.starts_with(
            "\u{feff}\"student\",\"gaps passed\",\"exercises passed\",\"stages passed\",\
         \"gaps 02_score\",\"exercise 02_score\",\"stages pong\",\"notes\"\r\n\
         \"ada\",1,0,1,\"passed\",\"failed\",1,\"exercise 02_score: 2.5 s into the replay"
        ),
        "{text}"
    );
    assert_has(
        &text,
        "\"李明\",0,1,0,\"not started\",\"passed\",\"not started\",\"\"\r\n",
    );
    assert_eq!(files_of_students(&workbook), before);

    workbook.write("class/marks.csv", "The teacher's own marks.");
    assert_has(
        &workbook.tutor("check --class class").out,
        "class/marks-2.csv",
    );
    assert_eq!(workbook.read("class/marks.csv"), "The teacher's own marks.");
    assert_eq!(workbook.read("class/marks-2.csv"), text);
}

#[test]
fn names_stay_text_and_identical_copies_are_marked_once() {
    let workbook = Fixture::new();
    let counted = r#"use std::io::Write;
        let log = concat!(env!("CARGO_MANIFEST_DIR"), "/runs");
        let mut log = std::fs::File::options().create(true).append(true).open(log).unwrap();
        write!(log, "x").unwrap();
        10"#;
    for name in ["=1+1", "+1", "-1", "@ada", "007", "Smith, Jo"] {
        hand_in(&workbook, name, counted);
    }
    assert_eq!(workbook.tutor("check --class class").status, 0);
    let names: Vec<String> = sheet(&workbook).into_keys().collect();
    assert_eq!(names, ["'+1", "'-1", "'007", "'=1+1", "'@ada", "Smith, Jo"]);
    assert_eq!(
        workbook.read("target/workshop/runs"),
        "xxxx",
        "once for each seed"
    );
}

#[test]
fn the_same_code_with_other_art_is_marked_again() {
    let workbook = Fixture::new();
    for (student, art) in [("ada", "10"), ("bob", "3")] {
        hand_in(&workbook, student, r#"shared::load("playground/art/ten")"#);
        workbook.write(&format!("class/{student}/art/ten"), art);
    }
    workbook.tutor("check --class class");
    let rows = sheet(&workbook);
    assert_eq!(rows["ada"]["exercise 02_score"], "passed");
    assert_eq!(rows["bob"]["exercise 02_score"], "failed");
}

#[test]
fn broken_endless_and_odd_work_affects_no_other_row() {
    let workbook = Fixture::new();
    let mut failures = vec![
        ("broken", "1 +", "does not compile"),
        (
            "endless",
            r#"loop { eprint!("on and "); print!("on and "); std::thread::yield_now() }"#,
            "got stuck",
        ),
        (
            "littering",
            r#"std::fs::write("best", "3").unwrap(); 3"#,
            "but it was 3",
        ),
        (
            "wordy",
            r#"panic!("{}", "no;=1+1 ".repeat(100_000))"#,
            "no,=1+1",
        ),
    ];
    if cfg!(any(target_os = "linux", windows)) {
        let hog = "loop { std::hint::black_box(vec![0u8; 100_000_000]).leak(); \
                   std::thread::sleep(std::time::Duration::from_millis(5)) }";
        failures.push(("greedy", hog, "memory allocation"));
    }
    for (student, score, _) in &failures {
        hand_in(&workbook, student, score);
    }
    hand_in(
        &workbook,
        "tidy",
        r#"if std::path::Path::new("best").exists() { 3 } else { 10 }"#,
    );
    hand_in(&workbook, "zipped/zipped/playground", "10");
    hand_in(&workbook, "whole/playground", "10");
    workbook.write("class/whole/book/book.toml", "");
    for lesson in ["02_score", "03_bonus"] {
        workbook.write(&format!("class/whole/lessons/{lesson}/main.rs"), &game("1"));
    }
    workbook.write("class/empty/essay.txt", "");
    workbook.write("class/packed.zip", "");
    workbook.write("class/register.txt", "");
    hand_in(&workbook, "huge", "10");
    let film = fs::File::create(workbook.root.join("class/huge/film")).unwrap();
    film.set_len(500_000_001).unwrap();

    let ran = workbook.tutor("check --class class");
    assert_eq!(ran.status, 1, "{}{}", ran.out, ran.err);
    assert_lacks(&ran.err, "error");
    let rows = sheet(&workbook);
    assert_eq!(rows.len(), failures.len() + 6);
    let expect = |student: &str, mark: &str, note: &str| {
        assert_eq!(rows[student]["exercise 02_score"], mark, "{student}");
        assert_has(&rows[student]["notes"], note);
        assert!(rows[student]["notes"].len() < 3000);
    };
    for (student, _, note) in failures {
        expect(student, "failed", note);
    }
    for student in ["tidy", "zipped", "whole"] {
        expect(student, "passed", "");
    }
    expect("empty", "not checked", "holds no copy");
    expect("packed.zip", "not checked", "unpack it");
    expect("huge", "not checked", "500 MB");
}

#[test]
fn one_playground_is_not_a_class() {
    let workbook = Fixture::started();
    let ran = workbook.tutor("check --class playground");
    assert_eq!(ran.status, 2);
    assert_has(&ran.err, "use `--dir`");
    assert!(!workbook.root.join("playground/marks.csv").exists());
}
