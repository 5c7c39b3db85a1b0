//! Plant Brawler's menu and selector: taps, the looping backdrop and the picks.

#[path = "../lessons/31_selector/backdrop.rs"]
mod backdrop;
mod support;
#[path = "../lessons/31_selector/taps.rs"]
mod taps;

use backdrop::Backdrop;
use shared::{Canvas, Color, Event, Image, Input, Key, vec2};
use support::{Lesson, Script};
use taps::Taps;

#[test]
fn a_key_that_went_down_in_another_scene_is_not_a_tap() {
    let mut input = Input::default();
    input.apply(Event::Pressed(Key::Enter.into()));
    input.end_update();

    let mut taps = Taps::default();
    input.apply(Event::Released(Key::Enter.into()));
    assert!(input.was_released(Key::Enter), "the plain test is fooled");
    assert!(taps.update(&input).is_empty());
}

#[test]
fn losing_the_focus_lets_go_of_a_key_without_tapping_it() {
    let (mut input, mut taps) = (Input::default(), Taps::default());
    input.apply(Event::Pressed(Key::KeyD.into()));
    input.apply(Event::Focus(false));
    assert!(taps.update(&input).is_empty());
    assert!(!taps.is_down(Key::KeyD));
}

#[test]
fn the_backdrop_shows_every_column_once_and_stays_in_its_frame() {
    // Each column has a colour of its own.
    let color_of = |column: u32| Color::hex(0xff0000 + column);
    let image = Image::from_fn(640, 1, |x, _| color_of(x));

    for shift in [
        0.0, 0.4, 200.5, 639.7, 640.0, -0.000_001, -200.0, 5000.0_f32,
    ] {
        let mut backdrop = Backdrop::new(vec2(10.0, 0.0), shift);
        backdrop.update(1.0);
        let mut canvas = Canvas::new(660, 1);
        backdrop.draw(&mut canvas, &image);

        let mut expected: Vec<Color> = (0..640).map(color_of).collect();
        expected.rotate_right(shift.rem_euclid(640.0).round() as usize);
        let row = canvas.pixels();
        assert_eq!(row[10..650], expected, "shifted by {shift}");
        assert_eq!([row[9], row[650]], [Color::BLACK; 2]);
    }
}

#[test]
fn the_menu_music_plays_on_through_the_selector_and_back() {
    let script = Script::new().tap("Space", 100).tap("Escape", 300);
    let trace = Lesson::build("selector").trace(&script, &["--for", "600"]);
    let sounds: Vec<&str> = trace.iter().flat_map(|now| now.sounds()).collect();
    assert_eq!(trace.last().unwrap().text("scene"), "menu");
    assert_eq!(sounds, ["menu", "confirm"]);
}

#[test]
fn whatever_is_pressed_the_match_gets_what_the_selector_showed() {
    let keys = [
        "KeyA",
        "KeyD",
        "ArrowLeft",
        "ArrowRight",
        "KeyC",
        "Enter",
        "Escape",
    ];
    let script = Script::new().mash(&keys, 1, 0, 60_000);
    let trace = Lesson::build("selector").trace(&script, &[]);

    let mut matches = 0;
    for pair in trace.windows(2) {
        let (before, now) = (&pair[0], &pair[1]);
        if before.text("scene") == "game" || now.text("scene") != "game" {
            continue;
        }
        matches += 1;
        assert_eq!(before.text("scene"), "selector");
        // A choice made in the same update as Enter has not been seen yet.
        if !now.sounds().contains(&"switch") {
            assert_eq!(now.text("p1.kind"), before.text("p1.kind"));
            assert_eq!(now.text("p2.kind"), before.text("p2.kind"));
            assert_eq!(now.flag("computer"), before.flag("computer"));
        }
    }
    assert!(matches >= 5, "only {matches} matches began");
}
