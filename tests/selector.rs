//! Plant Brawler's menu and selector: taps, the looping backdrop and the picks.

#[path = "inside_brawler/choosing.rs"]
mod choosing_tests;
mod support;

#[allow(dead_code)]
#[path = "../lessons/31_selector"]
mod lesson {
    pub mod backdrop;
    pub mod kind;
    pub mod player;
    pub mod selector_art;
    pub mod shadow;
    pub mod slot;
    pub mod taps;
}

/// The table of keys as a student might edit it. The selector must follow.
mod controls {
    use shared::Key;

    pub struct Keys {
        pub left: Key,
        pub right: Key,
    }

    pub const KEYS: [Keys; 2] = [
        Keys {
            left: Key::KeyJ,
            right: Key::KeyL,
        },
        Keys {
            left: Key::Numpad4,
            right: Key::Numpad6,
        },
    ];
}

use lesson::*;
use support::{Lesson, Script};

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
