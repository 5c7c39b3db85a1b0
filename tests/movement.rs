//! Moving at one speed in every direction, tried on the Survivor's hero.

mod support;

use shared::vec2;
use support::{Lesson, Script, assert_near};

/// How far right and down the hero is from the start when the script ends.
fn travelled(script: Script) -> (f64, f64) {
    let trace = Lesson::build("player").trace(&script, &[]);
    let end = trace.last().unwrap();
    (
        end.number("player.x") - 200.0,
        end.number("player.y") - 200.0,
    )
}

/// A demonstration of `Vec2`: it runs no lesson's code.
#[test]
fn a_diagonal_is_longer_than_its_sides_until_it_is_normalised() {
    assert_near(vec2(1.0, 1.0).length(), 1.41, 0.01);
    assert_near(vec2(1.0, 1.0).normalize().length(), 1.0, 1e-6);
}

#[test]
fn one_frame_on_the_diagonal_is_4_24_pixels_each_way_and_not_4() {
    let (x, y) = travelled(Script::new().hold("KeyD", 0, 16).hold("KeyS", 0, 16));
    assert_near(x, 4.24, 0.01);
    assert_near(y, 4.24, 0.01);
}

#[test]
fn letting_go_of_one_of_two_up_keys_does_not_stop_the_hero() {
    let (_, y) = travelled(Script::new().hold("KeyW", 0, 100).hold("ArrowUp", 0, 500));
    assert_near(y, -180.0, 0.01);
}

#[test]
fn opposite_keys_cancel_without_dividing_by_zero() {
    let still = travelled(Script::new().hold("KeyA", 0, 500).hold("KeyD", 0, 500));
    assert_eq!(still, (0.0, 0.0));
}

#[test]
fn the_hero_stops_at_the_edge() {
    assert_eq!(
        travelled(Script::new().hold("KeyD", 0, 5000)),
        (1000.0, 0.0)
    );
}
