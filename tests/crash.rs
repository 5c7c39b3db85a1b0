//! The three-point crash test, and a game over that stops every timer.

#![allow(dead_code)]

mod support;

#[path = "../lessons/65_crash/crash.rs"]
mod crash;
#[path = "../lessons/65_crash/schedule.rs"]
mod schedule;

use shared::{Rect, Vec2, vec2};

use schedule::Schedule;
use support::{Lesson, Script};

const PLAYER: Vec2 = vec2(60.0, 60.0);
const SMALL: Vec2 = vec2(34.0, 28.0);
const BIG: Vec2 = vec2(108.0, 128.0);

#[test]
fn each_of_the_three_points_can_hit() {
    let player = Rect::at(vec2(100.0, 200.0), PLAYER);
    for foe in [vec2(113.0, 175.0), vec2(70.0, 240.0), vec2(157.0, 240.0)] {
        assert!(crash::hits(player, Rect::at(foe, SMALL)));
    }
}

#[test]
fn the_nose_misses_a_big_foe_that_is_up_and_to_the_left() {
    let player = Rect::at(vec2(200.0, 200.0), PLAYER);
    let foe = Rect::at(vec2(100.0, 100.0), BIG);
    // Written out by hand, with the second + 30 forgotten, the test says "hit".
    let across = player.left() + 30.0 >= foe.left() && player.left() <= foe.right();
    assert!(across && (foe.top()..foe.bottom()).contains(&player.top()));

    assert!(!crash::hits(player, foe));
}

#[test]
fn a_small_foe_on_the_cockpit_is_in_the_blind_spot() {
    let player = Rect::at(vec2(100.0, 200.0), PLAYER);
    let foe = Rect::at(vec2(113.0, 215.0), SMALL);
    assert!(foe.contains(player.center()));
    assert!(!crash::hits(player, foe));
}

#[test]
fn stopping_the_timers_also_cancels_what_was_already_due() {
    let mut schedule = Schedule::new();
    schedule.tick(1.0);
    assert!(schedule.next_due().is_some());
    schedule.stop();
    assert_eq!(schedule.next_due(), None);
    schedule.tick(10.0);
    assert_eq!(schedule.next_due(), None);
}

#[test]
fn nothing_moves_fires_or_spawns_after_a_crash() {
    assert_still_after_a_crash("crash");
    assert_still_after_a_crash("plane_war");
}

fn assert_still_after_a_crash(slug: &str) {
    // The plane stays where it is, so this also shows that a foe's own move counts.
    let script = Script::new().mash(&["ArrowUp", "ArrowLeft", "Space"], 1, 60_000, 63_000);
    let moments = Lesson::build(slug).trace(&script, &["--hz", "30"]);
    let crash = moments
        .iter()
        .position(|moment| moment.text("scene") == "over")
        .unwrap();
    assert!(moments[crash].number("t") < 60_000.0);
    assert!(moments[crash].sounds().contains(&"crash"));
    for later in &moments[crash + 1..] {
        assert!(later.sounds().is_empty());
        for name in [
            "sky",
            "player.x",
            "player.y",
            "bullets",
            "foes",
            "explosions",
            "bombs",
            "score",
        ] {
            assert_eq!(later.number(name), moments[crash].number(name), "{name}");
        }
    }
}
