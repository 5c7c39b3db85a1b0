//! Lessons on Wayland. Weston runs in a window of the test's X desktop, which
//! hands it keys and clicks, and can photograph it.

use std::process::Command;

use image::RgbImage;
use shared::Color;

use crate::harness::picture::{has, is};
use crate::harness::{Desktop, Window, wait_until};
use crate::playing::headless_trace;
use crate::support::Lesson;

/// The test's folder by a short name, since a socket's path may have only 107 bytes.
const THIS_FOLDER: &str = "/proc/self/cwd";
const SOCKET: &str = "wayland-test";

fn start_weston(desktop: &Desktop) -> Window<'_> {
    desktop.run("xdotool mousemove 0 0");
    let settings =
        "[shell]\npanel-position=none\nbackground-color=0xff008000\nstartup-animation=none";
    std::fs::write(desktop.folder.join("weston.ini"), settings).unwrap();
    let mut weston = desktop.command("weston");
    weston
        .env("XDG_RUNTIME_DIR", THIS_FOLDER)
        .env("XDG_CONFIG_HOME", &desktop.folder)
        .args(["--backend=x11-backend.so", "--use-pixman", "--idle-time=0"])
        .args(["--width=1500", "--height=850", "--socket", SOCKET]);
    let window = Window::start(desktop, "weston", &mut weston).found_by("--class Weston");
    wait_until("Weston", || desktop.folder.join(SOCKET).exists());
    window
}

fn on_wayland(command: &mut Command) -> &mut Command {
    command
        .env_remove("DISPLAY")
        .env("XDG_RUNTIME_DIR", THIS_FOLDER)
        .env("WAYLAND_DISPLAY", SOCKET)
}

/// The top-left corner of the first long row of this colour.
fn corner_of(shot: &RgbImage, color: Color) -> Option<(u32, u32)> {
    let mut points = shot.enumerate_pixels().map(|(x, y, _)| (x, y));
    points.find(|&(x, y)| (x..x + 100).all(|x| is(shot, x, y, color)))
}

/// Whether anything is drawn in the left half of the cell whose middle is (x, y).
fn has_mark_in(shot: &RgbImage, x: u32, y: u32) -> bool {
    (x - 80..x - 20).any(|x| !is(shot, x, y, Color::CREAM))
}

fn wait_for_corner(weston: &Window, color: Color) -> (u32, u32) {
    let shot = weston.wait_to_show("the lesson", |shot| corner_of(shot, color).is_some());
    corner_of(&shot, color).unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn tic_tac_toe_takes_clicks_and_keys_on_each_presenter() {
    for presenter in ["cpu", "gpu"] {
        let desktop = Desktop::new();
        let weston = start_weston(&desktop);
        let mut command = desktop.lesson("tic_tac_toe", &format!("--presenter {presenter}"));
        let game = Window::start(&desktop, "tic_tac_toe", on_wayland(&mut command));
        let (left, top) = wait_for_corner(&weston, Color::CREAM);

        // Weston learns where the mouse is only as it comes in from outside.
        wait_until("the pale mark under the mouse", || {
            weston.xdotool("mousemove 0 0");
            weston.point(left + 300, top + 300);
            has_mark_in(&weston.screenshot(), left + 300, top + 300)
        });
        weston.click(left + 300, top + 300);
        game.wait_state("the move", |now| now.text("board") == "----O----");
        weston.xdotool("key r");
        game.wait_state("a new game", |now| now.text("board") == "---------");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_frame_pacing_lesson_shows_its_counters() {
    let desktop = Desktop::new();
    let weston = start_weston(&desktop);
    let mut command = desktop.command(Lesson::build("frame_pacing").program);
    let _lesson = Window::start(&desktop, "frame_pacing", on_wayland(&mut command));
    weston.wait_to_show("the counters", |shot| has(shot, Color::GREEN));
}

/// X11 says where the mouse is as the focus arrives. Wayland does not.
#[test]
#[ignore = "needs Xvfb"]
fn until_the_mouse_comes_it_counts_as_in_the_middle_and_lights_nothing() {
    let desktop = Desktop::new();
    let weston = start_weston(&desktop);
    // Weston opens a window anywhere but in its very corner.
    weston.point(0, 0);
    let start = |slug| Window::start(&desktop, slug, on_wayland(&mut desktop.lesson(slug, "")));

    let board = start("tic_tac_toe");
    board.wait_updates(5);
    let (left, top) = wait_for_corner(&weston, Color::CREAM);
    let shot = weston.screenshot();
    for middle in [100, 300] {
        assert!(!has_mark_in(&shot, left + middle, top + middle));
    }

    let circle = start("game_loop");
    circle.wait_updates(5);
    let first = &circle.trace()[0];
    assert_eq!(
        (first.number("circle.x"), first.number("circle.y")),
        (640.0, 360.0)
    );
    assert_eq!(&headless_trace("game_loop", &circle.recording())[0], first);
}
