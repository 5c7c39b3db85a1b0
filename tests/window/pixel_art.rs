//! A small canvas in a large window.

use image::{Rgb, RgbImage};
use shared::Color;

use crate::harness::picture::{self, PAUSED};
use crate::harness::{Desktop, Window};
use crate::support::Script;

/// Its canvas is 320×180, and nothing in it moves.
const GARDEN: &str = "sample_pixel_art";

/// The garden as a window of this size must show it, to the last pixel.
fn expected(width: u32, height: u32, zoom: u32) -> RgbImage {
    let fourfold = picture::headless(GARDEN, &Script::new().save());
    let (left, top) = ((width - 320 * zoom) / 2, (height - 180 * zoom) / 2);
    RgbImage::from_fn(width, height, |x, y| {
        let inside = x.checked_sub(left).zip(y.checked_sub(top));
        let color =
            inside.and_then(|(x, y)| fourfold.get_pixel_checked(x / zoom * 4, y / zoom * 4));
        color.copied().unwrap_or(Rgb([0; 3]))
    })
}

/// Waits for that picture. Then points at the last corner of one pixel, and
/// the first corner of the next.
fn assert_crisp(game: &Window, width: u32, height: u32, zoom: u32) {
    let expected = expected(width, height, zoom);
    let what = format!("{zoom} times the canvas in {width}×{height}");
    game.wait_to_show(&what, |shot| *shot == expected);

    let (left, top) = ((width - 320 * zoom) / 2, (height - 180 * zoom) / 2);
    for (back, pixel) in [(1, (299.0, 99.0)), (0, (300.0, 100.0))] {
        game.point(left + 300 * zoom - back, top + 100 * zoom - back);
        game.wait_state("the pixel under the mouse", |now| {
            (now.number("mouse.x"), now.number("mouse.y")) == pixel
        });
    }
}

fn stays_crisp(presenter: &str) {
    let desktop = Desktop::with_screen(1366, 768);
    let mut game = desktop.play(GARDEN, &format!("--presenter {presenter}"));
    assert_crisp(&game, 960, 540, 3);
    for (width, height, zoom) in [(641, 361, 2), (1001, 707, 3), (639, 500, 1)] {
        game.xdotool(&format!(
            "windowmove ID 20 20 windowsize ID {width} {height}"
        ));
        assert_crisp(&game, width, height, zoom);
    }

    game.xdotool("windowsize ID 160 90");
    let (sky, grass) = (Color::hex(0x2b2350), Color::hex(0x1d3b3f));
    game.wait_to_show("all of it at half size", |shot| {
        shot.dimensions() == (160, 90)
            && picture::is(shot, 0, 0, sky)
            && picture::is(shot, 106, 45, Color::CREAM)
            && picture::is(shot, 159, 89, grass)
    });

    desktop.run(&format!("wmctrl -i -r {} -b add,fullscreen", game.id));
    assert_crisp(&game, 1366, 768, 4);
    game.close();
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn crisp_at_any_size_on_the_cpu() {
    stays_crisp("cpu");
}

#[test]
#[ignore = "needs Xvfb"]
fn crisp_at_any_size_on_the_gpu() {
    stays_crisp("gpu");
}

fn play_at_scale<'a>(desktop: &'a Desktop, presenter: &str, factor: &str) -> Window<'a> {
    let mut command = desktop.lesson(GARDEN, &format!("--presenter {presenter}"));
    Window::play(
        desktop,
        GARDEN,
        command.env("WINIT_X11_SCALE_FACTOR", factor),
    )
}

#[test]
#[ignore = "needs Xvfb"]
fn it_opens_at_a_whole_multiple_on_a_dense_screen() {
    for (factor, zoom) in [("1.25", 5), ("1.75", 5), ("2", 4)] {
        let desktop = Desktop::with_screen(1920, 1080);
        let game = play_at_scale(&desktop, "cpu", factor);
        assert_crisp(&game, 320 * zoom, 180 * zoom, zoom);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_notice_is_sharp_and_the_same_on_each_presenter() {
    for (factor, line) in [("1", 20.0), ("1.5", 21.0)] {
        let [cpu, gpu] = ["cpu", "gpu"].map(|presenter| {
            let desktop = Desktop::with_screen(1366, 768);
            let game = play_at_scale(&desktop, presenter, factor);
            game.xdotool("key F2");
            game.wait_to_show("the pause", |shot| {
                picture::has_notice_of_size(shot, PAUSED, line)
            })
        });
        assert_eq!(picture::differing(&gpu, &cpu), 0);
        assert!(picture::differing(&cpu, &expected(960, 540, 3)) < 960 * 540 / 30);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_inspector_fits_any_window_and_leaves_nothing_behind() {
    for presenter in ["cpu", "gpu"] {
        let desktop = Desktop::with_screen(1366, 768);
        let game = play_at_scale(&desktop, presenter, "1");
        game.xdotool("key F1");
        for (width, height) in [(1, 1), (40, 300), (300, 20), (960, 540)] {
            game.xdotool(&format!("windowsize ID {width} {height}"));
            game.wait_to_show("the new size", |shot| shot.dimensions() == (width, height));
            game.wait_updates(5);
        }
        game.wait_to_show("a hitbox and the graph", |shot| {
            picture::is(shot, 3 * 34, 3 * 150, Color::MAGENTA)
                && picture::is(shot, 880, 70, Color::YELLOW)
        });
        game.xdotool("key F1");
        assert_crisp(&game, 960, 540, 3);
    }
}
