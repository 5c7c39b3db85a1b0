//! Waiting for the compiler. It all happens in a fresh clone, so that the build
//! is really cold and nobody's own files are edited.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use peers::scene::root;

use crate::{cargo, figure, named, own_game, run, scratch};

pub fn measure() {
    let clone = &fresh_clone();
    let cold = to_window(clone, &named("teyvat_survivor"));
    println!("cold_build_to_window_s={cold:.1}");
    // The first real game, and the biggest.
    for name in ["teyvat_survivor", "plant_brawler"].map(named) {
        println!("edit_to_window_s={:.2} lesson={name}", edit(clone, &name));
    }
    for which in ["first", "warm"] {
        let took = seconds(&mut cargo(clone, &["test"]));
        println!("{which}_test_s={took:.1}");
    }
    let size = run(Command::new("du").arg("-sk").arg(clone.join("target")));
    println!("target_gb={:.2}", figure(&size, "") * 1024.0 / 1e9);
    own_game::measure(clone);
    fs::remove_dir_all(clone).unwrap();
}

fn fresh_clone() -> PathBuf {
    let clone = scratch("clone");
    if clone.exists() {
        fs::remove_dir_all(&clone).unwrap();
    }
    run(Command::new("git").arg("clone").arg(root()).arg(&clone));
    // Downloading depends on the network, so it is left out.
    run(&mut cargo(&clone, &["fetch"]));
    clone
}

/// The median wait after changing one line, the window's title.
fn edit(clone: &Path, name: &str) -> f64 {
    const LINE: &str = "Config::new(\"";
    let path = clone.join("lessons").join(name).join("main.rs");
    let source = fs::read_to_string(&path).unwrap();
    assert!(source.contains(LINE), "{name} has no title to edit");
    let mut waits = [1, 2, 3, 4, 5].map(|number| {
        fs::write(&path, source.replace(LINE, &format!("{LINE}{number}"))).unwrap();
        to_window(clone, name)
    });
    fs::write(&path, source).unwrap();
    waits.sort_by(f64::total_cmp);
    waits[2]
}

/// From typing `cargo run` until the window has opened, played a few frames and closed.
fn to_window(clone: &Path, name: &str) -> f64 {
    seconds(cargo(clone, &["run", "--example", name]).args(["--", "--for", "50"]))
}

pub fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    run(command);
    start.elapsed().as_secs_f64()
}
