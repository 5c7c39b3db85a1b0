//! Machines that lack something: each gets a game, or one line with the mend.

use std::fs;
use std::process::Command;

use crate::harness::{Desktop, Window, picture};
use crate::support::{Lesson, root};

/// Hides every graphics driver.
const NO_DRIVERS: [(&str, &str); 3] = [
    ("VK_DRIVER_FILES", "none.json"),
    ("VK_ICD_FILENAMES", "none.json"),
    ("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json"),
];

/// The message must hold these words, and so must the troubleshooting page.
#[track_caller]
fn assert_refused(command: &mut Command, words: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
    assert!(message.contains(words), "{message}");
    let page = fs::read_to_string(root().join("book/src/troubleshooting.md")).unwrap();
    assert!(page.contains(words), "the book does not explain {words:?}");
}

/// A bare lesson and one on the runner.
fn both_kinds(desktop: &Desktop) -> [Command; 2] {
    ["window", "tic_tac_toe"].map(|slug| desktop.command(Lesson::build(slug).program))
}

/// Puts an empty file where the library is looked for first.
fn assert_misses(library: &str, words: &str) {
    let desktop = Desktop::new();
    for ending in ["so", "so.0", "so.1"] {
        fs::write(desktop.folder.join(format!("{library}.{ending}")), "").unwrap();
    }
    for mut command in both_kinds(&desktop) {
        assert_refused(command.env("LD_LIBRARY_PATH", &desktop.folder), words);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn no_display() {
    for mut command in both_kinds(&Desktop::new()) {
        assert_refused(command.env_remove("DISPLAY"), "there is no display");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_display_that_does_not_let_us_in() {
    let desktop = Desktop::new();
    // Our own server, but a screen that it does not have.
    let display = String::from_utf8(desktop.run("printenv DISPLAY")).unwrap();
    for mut command in both_kinds(&desktop) {
        command.env("DISPLAY", format!("{}.7", display.trim()));
        assert_refused(&mut command, "nothing answers at DISPLAY=");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stale_wayland_display() {
    for mut command in both_kinds(&Desktop::new()) {
        command.env("WAYLAND_DISPLAY", "wayland-0");
        assert_refused(&mut command, "unset WAYLAND_DISPLAY");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn no_libxkbcommon_x11() {
    assert_misses("libxkbcommon-x11", "sudo apt install libxkbcommon-x11-0");
}

#[test]
#[ignore = "needs Xvfb"]
fn no_libxcursor() {
    assert_misses("libXcursor", "libXcursor is missing");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_adapter_auto_plays_and_gpu_says_why_not() {
    let desktop = Desktop::new();
    let mut gpu = desktop.lesson("tic_tac_toe", "--presenter gpu");
    assert_refused(gpu.envs(NO_DRIVERS), "there is no usable adapter");

    let mut auto = desktop.lesson("tic_tac_toe", "");
    let game = Window::play(&desktop, "tic_tac_toe", auto.envs(NO_DRIVERS));
    game.wait_to_show("the board", |shot| {
        picture::is(shot, 5, 5, shared::Color::CREAM)
    });
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn auto_passes_over_a_software_adapter() {
    let desktop = Desktop::new();
    // Mesa's software driver draws on threads that it names after itself.
    let uses_software_driver = |flags| {
        let game = desktop.play("tic_tac_toe", flags);
        game.threads().contains("llvmpipe")
    };
    assert!(uses_software_driver("--presenter gpu --hz 10"));
    assert!(!uses_software_driver("--presenter auto"));
}
