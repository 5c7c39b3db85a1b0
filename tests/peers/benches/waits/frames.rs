//! How long lessons take to start, and to update and draw a frame.

use std::fs;
use std::path::Path;
use std::process::Command;

use peers::quickest;
use peers::scene::root;

use crate::{built, figure, lesson_names, named, run, scratch};

pub fn lessons() {
    for name in lesson_names() {
        let replays = root().join("tests/replays").join(&name);
        let choices = ["busiest.toml", "golden.toml"].map(|file| replays.join(file));
        // The bare lessons have no replays, and take no flags.
        if let Some(replay) = choices.iter().find(|replay| replay.exists()) {
            let program = built(&name);
            let start = quickest(100.0, || {
                run(Command::new(&program).args(["--headless", "--for", "1"]));
            });
            let frame = busiest_ms(&program, replay);
            println!("lesson={name} start_ms={start:.1} frame_ms={frame:.3}");
        }
    }
}

/// The horde's techniques, each with the same 300 boars.
pub fn techniques() {
    let (program, replay) = (built(&named("horde")), scratch("technique.toml"));
    for digit in 1..=5 {
        let steps = format!(
            r#"steps = [
                {{ at = 0, press = "Digit1" }},
                {{ at = 20, press = "Digit{digit}" }},
                {{ at = 1000, expect = "sprites", is = 300 }},
            ]"#
        );
        fs::write(&replay, steps).unwrap();
        let frame = busiest_ms(&program, &replay);
        println!("technique={digit} boars=300 frame_ms={frame:.3}");
    }
}

/// A typical frame in the replay's busiest half second, at the best of three tries.
fn busiest_ms(program: &Path, replay: &Path) -> f64 {
    let mut command = Command::new(program);
    command
        .args(["--headless", "--timings", "--replay"])
        .arg(replay);
    let tries = (0..3).map(|_| figure(&run(&mut command), "busiest_ms="));
    tries.fold(f64::INFINITY, f64::min)
}
