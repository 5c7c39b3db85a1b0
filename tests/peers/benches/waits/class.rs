//! Waiting for `cargo lesson check --class`, in a workbook that is built.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use peers::scene::root;

use crate::build::seconds;
use crate::{cargo, lesson_names, run, scratch};

const STUDENTS: usize = 30;
const COPIES: usize = 20;
/// The first lessons have no exercise.
const BARE: usize = 3;

/// Every copy is a right answer, so all its checks are played. No two are the same, so each is built.
pub fn measure() {
    let students = env::var("STUDENTS").map_or(STUDENTS, |it| it.parse().unwrap());
    let class = &scratch("class");
    if class.exists() {
        fs::remove_dir_all(class).unwrap();
    }
    // Spread over the book, since later games take longer to build.
    let names = lesson_names().split_off(BARE);
    let names = names.iter().step_by(names.len() / COPIES).take(COPIES);
    for name in names {
        for student in 1..=students {
            hand_in(&class.join(format!("student {student:02}")), name);
        }
    }

    let took = seconds(cargo(&root(), &["lesson", "check", "--class"]).arg(class));
    let sheet = fs::read_to_string(class.join("marks.csv")).unwrap();
    assert_eq!(
        sheet.matches("\"passed\"").count(),
        students * COPIES,
        "{sheet}"
    );
    println!("class_s={took:.0} students={students} copies_each={COPIES}");
    fs::remove_dir_all(class).unwrap();
}

fn hand_in(playground: &Path, lesson: &str) {
    let copy = playground.join(lesson);
    let patch = root().join(format!("book/exercises/{lesson}/solution.patch"));
    fs::create_dir_all(playground).unwrap();
    run(Command::new("cp")
        .arg("-r")
        .arg(root().join("lessons").join(lesson))
        .arg(&copy));
    run(Command::new("patch")
        .arg("-p1")
        .arg("-i")
        .arg(&patch)
        .current_dir(&copy));
    let main = fs::read_to_string(copy.join("main.rs")).unwrap();
    let student = playground.file_name().unwrap().display();
    fs::write(copy.join("main.rs"), format!("{main}// By {student}.\n")).unwrap();
}
