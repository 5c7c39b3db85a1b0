//! The three-point crash test, and what stops and what goes on after a crash.

use image::RgbImage;
use shared::{Rect, Vec2, vec2};

use super::{LESSON, three_points_hit};
use crate::schedule::Schedule;
use crate::support::{Lesson, Script, scratch};

const PLAYER: Vec2 = vec2(60.0, 60.0);
const SMALL: Vec2 = vec2(34.0, 28.0);
const BIG: Vec2 = vec2(108.0, 128.0);

#[test]
fn each_of_the_three_points_can_hit() {
    let player = Rect::at(vec2(100.0, 200.0), PLAYER);
    for foe in [vec2(113.0, 175.0), vec2(70.0, 240.0), vec2(157.0, 240.0)] {
        assert!(three_points_hit(player, Rect::at(foe, SMALL)));
    }
}

#[test]
fn the_nose_misses_a_big_foe_that_is_up_and_to_the_left() {
    let player = Rect::at(vec2(200.0, 200.0), PLAYER);
    let foe = Rect::at(vec2(100.0, 100.0), BIG);
    // Written out by hand, with the second + 30 forgotten, the test says "hit".
    let across = player.left() + 30.0 >= foe.left() && player.left() <= foe.right();
    assert!(across && (foe.top()..foe.bottom()).contains(&player.top()));

    assert!(!three_points_hit(player, foe));
}

#[test]
fn a_small_foe_on_the_cockpit_is_in_the_blind_spot() {
    let player = Rect::at(vec2(100.0, 200.0), PLAYER);
    let foe = Rect::at(vec2(113.0, 215.0), SMALL);
    assert!(foe.contains(player.center()));
    assert!(!three_points_hit(player, foe));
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
    // The plane stays where it is, so this also shows that a foe's own move counts.
    let script = Script::new().mash(&["ArrowUp", "ArrowLeft", "Space"], 1, 60_000, 63_000);
    let moments = Lesson::build(LESSON).trace(&script, &["--hz", "30"]);
    let crash = moments
        .iter()
        .position(|moment| moment.text("scene") == "over")
        .unwrap();
    assert!(moments[crash].number("t") < 60_000.0);
    assert!(moments[crash].sounds().contains(&"crash"));
    for later in &moments[crash + 1..] {
        assert!(later.sounds().is_empty());
        for name in [
            "sky", "player.x", "player.y", "bullets", "foes", "bombs", "score",
        ] {
            assert_eq!(later.number(name), moments[crash].number(name), "{name}");
        }
    }
}

/// The picture at the end of a script, which must be that of a lost game.
fn game_over_picture(name: &str, seed: &str, script: &Script) -> RgbImage {
    let file = scratch(name).join("last.png");
    let flags = ["--seed", seed, "--screenshot", file.to_str().unwrap()];
    let moments = Lesson::build(LESSON).trace(script, &flags);
    let end = moments.last().unwrap();
    assert_eq!((end.text("scene"), end.number("explosions")), ("over", 0.0));
    image::open(file).unwrap().to_rgb8()
}

/// A flash is white, so it adds much red to the blue sea or to a dark foe.
fn has_flash_at(picture: &RgbImage, x: u32, y: u32) -> bool {
    let [red, _, _] = picture.get_pixel(x, y).0;
    red > 100
}

#[test]
fn a_bomb_just_before_a_crash_leaves_no_flash_or_explosion_on_the_screen() {
    let script = Script::new()
        .hold("ArrowUp", 0, 6000)
        .tap("Space", 1900)
        .tap("Space", 2950);
    let picture = game_over_picture("bomb", "1", &script);
    // Open sea, below the panel.
    assert!(!has_flash_at(&picture, 190, 400));
}

#[test]
fn a_foe_that_is_hit_just_before_a_crash_does_not_stay_white() {
    let script = Script::new().hold("ArrowUp", 4000, 7500);
    let picture = game_over_picture("hit", "16", &script);
    // The dark outline of a bomber that was hit as it came in at the top.
    assert!(!has_flash_at(&picture, 124, 4));
}
