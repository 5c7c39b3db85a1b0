//! What the tests have in common: building lessons, running them, and reading
//! what they say.

// Each test file is a program of its own, and uses only part of this.
#![allow(dead_code, unused_imports)]

#[path = "../../book/tutor/src/conventions.rs"]
mod conventions;
pub mod golden;
mod lesson;
mod script;
mod trace;

use std::fs;
use std::path::{Path, PathBuf};

pub use lesson::{Lesson, lesson_names, trials_by_lesson};
pub use script::Script;
pub use trace::Moment;

/// The top folder of the workbook.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// An empty folder under `target/`, for one test's files.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(env!("CARGO_CRATE_NAME"))
        .join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).expect("an old scratch folder can be removed");
    }
    fs::create_dir_all(&folder).expect("a scratch folder can be made");
    folder
}

/// Asserts that a number is within `margin` of what it should be.
#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: f64, margin: f64) {
    let actual = actual.into();
    assert!(
        (actual - expected).abs() <= margin,
        "expected {expected} (within {margin}), but it was {actual}"
    );
}
