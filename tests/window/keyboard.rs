//! Auto-repeat, the focus and other countries' keyboards.

use std::fs;

use crate::harness::{Desktop, Window};

/// A repeat begins after a tenth of a second, and comes fifty times a second.
const QUICK_REPEAT: &str = "xset r rate 100 50";

/// Closes the game, and lists what it was told of one key: `press` or `release`.
fn history(mut game: Window, key: &str) -> Vec<String> {
    // More than one frame can catch up, so the last key has surely been read.
    game.wait_updates(10);
    game.close();
    let recording = fs::read_to_string(game.recording()).unwrap();
    let steps = recording.lines().filter(|line| line.contains(key));
    let verb = |step: &str| step.split_whitespace().nth(4).unwrap().to_owned();
    steps.map(verb).collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_is_one_press() {
    let desktop = Desktop::new();
    desktop.run(QUICK_REPEAT);
    let game = desktop.play("tic_tac_toe", "");
    game.xdotool("keydown space");
    game.wait_updates(40);
    game.xdotool("keyup space");
    assert_eq!(history(game, "Space"), ["press", "release"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_tap_within_one_update_is_one_press() {
    let desktop = Desktop::new();
    let game = desktop.play("atlas_flyweight", "--hz 10");
    let before = game.trace()[0].number("sprites");
    game.xdotool("key --delay 0 space");
    game.wait_state("more boars", |now| now.number("sprites") == before + 100.0);
    assert_eq!(history(game, "Space"), ["press", "release"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_focus_lets_go_of_the_keys() {
    let desktop = Desktop::new();
    let other = desktop.play("tic_tac_toe", "--hz 10");
    let game = desktop.play("player", "");
    game.xdotool("keydown d");
    game.wait_state("a walk", |now| now.number("player.x") > 200.0);
    other.xdotool("windowactivate --sync ID keyup d");

    game.xdotool("windowactivate --sync ID");
    game.wait_updates(3);
    let stopped = game.wait_state("an update", |_| true).number("player.x");
    game.wait_updates(10);
    assert_eq!(game.trace().last().unwrap().number("player.x"), stopped);

    // The edge would stop the player too, but a stuck D would also cancel A.
    game.xdotool("keydown a");
    game.wait_state("a walk back", |now| now.number("player.x") < stopped);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_that_is_down_when_the_focus_comes_is_no_press() {
    let desktop = Desktop::new();
    desktop.run(QUICK_REPEAT);
    let game = desktop.play("tic_tac_toe", "");
    let other = desktop.play("board", "--hz 10");
    other.xdotool("keydown space");
    game.xdotool("windowactivate --sync ID");
    game.wait_updates(40);
    // Once let go, it works as usual.
    game.xdotool("keyup space key space");
    assert_eq!(history(game, "Space"), ["press", "release"]);
}

/// Types what this layout prints on the key where a US keyboard has W.
fn walks_up(layout: &str, keys: &str) {
    let desktop = Desktop::new();
    // The first key from xdotool would put the layout back.
    desktop.run("xdotool key shift");
    desktop.run(&format!("setxkbmap {layout}"));
    let game = desktop.play("player", "");
    game.xdotool(keys);
    let moved = game.wait_state("a walk", |now| now.number("player.y") < 200.0);
    assert_eq!(moved.number("player.x"), 200.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_are_places_on_a_french_keyboard() {
    walks_up("fr", "keydown z");
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_are_places_on_a_russian_keyboard() {
    walks_up("ru", "keydown Cyrillic_tse");
}

/// X11's own input method would hold back both keys, to make `ẑ` of them.
#[test]
#[ignore = "needs Xvfb"]
fn the_input_method_composes_nothing() {
    let desktop = Desktop::new();
    desktop.run("xdotool key shift");
    desktop.run("setxkbmap fr");
    let mut command = desktop.lesson("tic_tac_toe", "");
    command.envs([("LANG", "C.UTF-8"), ("XMODIFIERS", "@im=local")]);
    let game = Window::play(&desktop, "tic_tac_toe", &mut command);
    game.xdotool("key dead_circumflex z");
    assert_eq!(history(game, "KeyW"), ["press", "release"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_number_pad_counts_as_enter_and_the_digits() {
    let desktop = Desktop::new();
    let game = desktop.play("teyvat_survivor", "--mute");
    game.xdotool("key KP_Enter KP_End");
    game.wait_state("the game", |now| now.text("scene") == "game");
    assert_eq!(history(game, "Digit1"), ["press", "release"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn f4_with_either_alt_is_no_rewind() {
    let desktop = Desktop::new();
    let game = desktop.play("game_loop", "");
    game.xdotool("key Alt_L+F4 Alt_R+F4");
    game.wait_updates(10);
    assert!(game.trace().is_sorted_by_key(|moment| moment.number("t")));
}
