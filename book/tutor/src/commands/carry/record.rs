//! What each lesson was when it was last carried. Its heirs have all of that, so whatever
//! differs from it has still to reach them.

use std::hash::Hasher;
use std::path::PathBuf;

use anyhow::Result;

use crate::files::{self, Files};
use crate::workbook::{Lesson, Workbook};

/// A lesson's files without the `//!` lines that open `main.rs`, which are its own.
pub fn code(files: &Files) -> Files {
    let mut code = files.clone();
    if let Some(main) = code.get_mut("main.rs") {
        main.drain(..header(files).len());
    }
    code
}

/// `code` with the header of `lesson`.
pub fn with_header(mut code: Files, lesson: &Files) -> Files {
    if let Some(main) = code.get_mut("main.rs") {
        main.insert_str(0, &header(lesson));
    }
    code
}

fn header(files: &Files) -> String {
    let main = files.get("main.rs").map_or("", |text| text);
    let lines = main.split_inclusive('\n');
    lines.take_while(|line| line.starts_with("//!")).collect()
}

#[expect(
    deprecated,
    reason = "its successor may change between versions of Rust"
)]
pub fn fingerprint(files: &Files) -> String {
    let mut hasher = std::hash::SipHasher::new();
    for (path, text) in code(files) {
        hasher.write(format!("{path}\0{text}\0").as_bytes());
    }
    format!("{:016x}", hasher.finish())
}

/// Whether `files` are the lesson as it was last carried.
pub fn matches(workbook: &Workbook, lesson: &Lesson, files: &Files) -> Result<bool> {
    Ok(read(workbook, lesson)? == Some(fingerprint(files)))
}

pub fn path(workbook: &Workbook, lesson: &Lesson) -> PathBuf {
    workbook
        .root
        .join(format!("book/carried/{}.txt", lesson.name))
}

/// The recorded fingerprint. A new lesson has none.
fn read(workbook: &Workbook, lesson: &Lesson) -> Result<Option<String>> {
    let path = path(workbook, lesson);
    let text = path.exists().then(|| files::read_text(&path)).transpose()?;
    Ok(text.map(|text| text.trim().to_owned()))
}

pub fn is_recorded(workbook: &Workbook, lesson: &Lesson) -> bool {
    path(workbook, lesson).exists()
}

/// What `lint` has to say of a lesson that has changed since it was carried.
pub fn uncarried(workbook: &Workbook, lesson: &Lesson) -> Result<Option<String>> {
    let now = fingerprint(lesson.files()?);
    let Lesson { name, number, .. } = lesson;
    Ok(read(workbook, lesson)?.filter(|it| *it != now).map(|_| {
        format!(
            "{name} has a change that was not carried: run `cargo lesson carry {number}` \
             (with `--only-here` if no later lesson should have it), and commit book/carried/ too"
        )
    }))
}
