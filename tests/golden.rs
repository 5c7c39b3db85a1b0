//! Each lesson still draws the picture in its chapter: the last frame of
//! `replays/LESSON/golden.toml` is compared with `golden/LESSON.png`.
//!
//! `cargo test --test golden -- board` checks one lesson.

mod support;

use std::process::ExitCode;

use libtest_mimic::{Failed, Trial};
use support::{Lesson, golden, scratch, trials_by_lesson};

fn draws_its_golden_frame(name: &str) -> Result<(), Failed> {
    let frame = scratch(name).join("frame.png");
    let replay = format!("tests/replays/{name}/golden.toml");
    Lesson::succeed(
        Lesson::build(name)
            .headless()
            .args(["--replay", &replay, "--screenshot"])
            .arg(&frame),
    )?;
    Ok(golden::check(name, &image::open(frame)?.into_rgb8(), 0)?)
}

fn main() -> ExitCode {
    trials_by_lesson(|name| {
        let name = name.to_owned();
        vec![Trial::test(name.clone(), move || {
            draws_its_golden_frame(&name)
        })]
    })
}
