//! The three lessons that write their own loop, and so can be tested only here.

use image::RgbImage;
use shared::Color;

use crate::harness::picture::{self, is};
use crate::harness::{Desktop, Window};
use crate::support::{Lesson, golden};

/// The moon may be anywhere: twice its area, in a frame of half size.
const MOON_PIXELS: usize = 800;
/// And the counters may show any digits.
const DIGIT_PIXELS: usize = 400;
/// With no clearing, a soft edge hardens each time that it is drawn again.
const EDGE_PIXELS: usize = 500;

fn open<'a>(desktop: &'a Desktop, lesson: &Lesson) -> Window<'a> {
    Window::open(desktop, &lesson.name, &mut desktop.command(&lesson.program))
}

fn assert_golden(lesson: &Lesson, shot: &RgbImage, moving: usize) {
    golden::check(&lesson.name, shot, moving).unwrap_or_else(|problem| panic!("{problem}"));
}

/// Moves the mouse, and waits for the circle to follow.
fn lead_circle(window: &Window, x: u32, y: u32) -> RgbImage {
    window.point(x, y);
    window.wait_to_show("the circle", |shot| {
        let rim = [(x - 94, y), (x + 94, y), (x, y - 94), (x, y + 94)];
        is(shot, x, y, Color::YELLOW) && rim.iter().all(|&(x, y)| is(shot, x, y, Color::RED))
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn the_first_window_shows_a_gradient_and_space_adds_blue() {
    let (desktop, lesson) = (Desktop::new(), Lesson::build("window"));
    let mut window = open(&desktop, &lesson);
    let middle_is = |blue| move |shot: &RgbImage| is(shot, 640, 360, Color::rgb(128, 128, blue));
    assert_golden(
        &lesson,
        &window.wait_to_show("a gradient", middle_is(128)),
        0,
    );

    window.xdotool("key space");
    window.wait_to_show("more blue", middle_is(160));
    window.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_circle_follows_the_mouse_and_leaves_a_trail_without_clearing() {
    let (desktop, lesson) = (Desktop::new(), Lesson::build("mouse_circle"));
    let mut window = open(&desktop, &lesson);
    lead_circle(&window, 1000, 200);
    assert!(is(&lead_circle(&window, 220, 480), 1000, 200, Color::INK));

    window.xdotool("key c");
    let trail = [
        (290, 370),
        (380, 280),
        (490, 240),
        (600, 280),
        (690, 370),
        (780, 440),
        (890, 440),
        (980, 360),
        (1050, 250),
    ];
    let shots = trail.map(|(x, y)| lead_circle(&window, x, y));
    assert_golden(&lesson, shots.last().unwrap(), EDGE_PIXELS);
    window.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_moon_goes_round_under_every_pacing() {
    let (desktop, lesson) = (Desktop::new(), Lesson::build("frame_pacing"));
    let mut window = open(&desktop, &lesson);
    lead_circle(&window, 300, 400);
    window.wait_to_show("the counters", |shot| picture::has(shot, Color::GREEN));
    assert_golden(
        &lesson,
        &lead_circle(&window, 640, 380),
        MOON_PIXELS + DIGIT_PIXELS,
    );

    let heading = |shot: &RgbImage| shot.as_raw()[..1280 * 90 * 3].to_vec();
    for key in ["1", "2", "3", "4", "h"] {
        let before = heading(&window.screenshot());
        // A bare digit would be taken for a key's number.
        window.xdotool(&format!("type {key}"));
        let shot = window.wait_to_show("another pacing", |shot| heading(shot) != before);
        window.wait_to_show("the moon to move", |later| *later != shot);
    }
    window.close();
}
