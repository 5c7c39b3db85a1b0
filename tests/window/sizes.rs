//! Windows of every size, on screens of every size.

use image::RgbImage;
use rand::{RngExt, SeedableRng};
use shared::{Color, Rng};

use crate::harness::picture::is;
use crate::harness::{Desktop, Window};

/// Waits for a window of this size with the board in its middle and black
/// beside it. Then clicks just inside two opposite corners of the centre cell.
fn assert_playable(game: &Window, width: u32, height: u32) {
    let side = width.min(height);
    let (left, top) = ((width - side) / 2, (height - side) / 2);
    game.wait_to_show("the whole board", |shot| {
        shot.dimensions() == (width, height)
            && is(shot, left, top, Color::CREAM)
            && is(shot, left + side - 1, top + side - 1, Color::CREAM)
            && (left == 0 || is(shot, left - 1, top, Color::BLACK))
            && (top == 0 || is(shot, left, top - 1, Color::BLACK))
    });
    for along in [side / 3 + 2, side * 2 / 3 - 2] {
        game.click(left + along, top + along);
        game.wait_state("the centre", |now| now.text("board") == "----O----");
        game.xdotool("key r");
        game.wait_state("a new game", |now| now.text("board") == "---------");
    }
}

fn survives_resizing(presenter: &str) {
    let desktop = Desktop::new();
    let mut game = desktop.play("tic_tac_toe", &format!("--presenter {presenter}"));
    // Uneven gaps make some resizes land in the middle of a frame.
    let mut rng = Rng::seed_from_u64(1);
    let resizes = (0..400).map(|_| {
        let (width, height) = (rng.random_range(1..500), rng.random_range(1..500));
        let gap = rng.random_range(0.0..0.012);
        format!("windowsize ID {width} {height} sleep {gap:.4} ")
    });
    game.xdotool(&resizes.collect::<String>());

    for (width, height) in [(1, 1), (300, 1), (1, 300)] {
        game.xdotool(&format!("windowsize ID {width} {height}"));
        game.wait_to_show("a sliver", |shot| shot.dimensions() == (width, height));
        game.wait_updates(5);
    }
    for (width, height) in [(500, 300), (240, 400)] {
        game.xdotool(&format!(
            "windowmove ID 50 50 windowsize ID {width} {height}"
        ));
        assert_playable(&game, width, height);
    }

    game.xdotool("windowminimize --sync ID");
    game.wait_updates(10);
    game.xdotool("windowactivate --sync ID");
    assert_playable(&game, 240, 400);
    game.close();
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn hundreds_of_resizes_on_the_cpu() {
    survives_resizing("cpu");
}

#[test]
#[ignore = "needs Xvfb"]
fn hundreds_of_resizes_on_the_gpu() {
    survives_resizing("gpu");
}

fn follows_the_scale_factor(presenter: &str) {
    for (factor, side) in [("1.25", 750), ("1.5", 900), ("2", 1200)] {
        let desktop = Desktop::with_screen(1400, 1400);
        let mut command = desktop.lesson("tic_tac_toe", &format!("--presenter {presenter}"));
        command.env("WINIT_X11_SCALE_FACTOR", factor);
        let game = Window::play(&desktop, "tic_tac_toe", &mut command);
        assert_playable(&game, side, side);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn scale_factors_on_the_cpu() {
    follows_the_scale_factor("cpu");
}

#[test]
#[ignore = "needs Xvfb"]
fn scale_factors_on_the_gpu() {
    follows_the_scale_factor("gpu");
}

/// The canvas is 1280×720. The window must leave room for a title bar and a
/// task bar, and have no border.
fn fits_on(width: u32, height: u32, factor: &str) {
    let desktop = Desktop::with_screen(width, height);
    let mut command = desktop.lesson("game_loop", "");
    command.env("WINIT_X11_SCALE_FACTOR", factor);
    let game = Window::play(&desktop, "game_loop", &mut command);
    let is_filled = |shot: &RgbImage| {
        is(shot, 0, shot.height() - 1, Color::INK) && is(shot, shot.width() - 1, 0, Color::INK)
    };
    let shot = game.wait_to_show("a picture from edge to edge", is_filled);
    let bars = 96.0 * factor.parse::<f64>().unwrap();
    assert!(shot.width() <= width && shot.height() <= height - bars as u32);

    game.point(shot.width() * 3 / 4, shot.height() / 4);
    game.wait_state("the circle under the mouse", |now| {
        (now.number("circle.x") - 960.0).abs() <= 2.0
            && (now.number("circle.y") - 180.0).abs() <= 2.0
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_fits_a_small_screen() {
    fits_on(800, 600, "1");
    fits_on(1366, 768, "1");
    fits_on(1920, 1080, "1.5");
}
