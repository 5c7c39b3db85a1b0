//! Points, boxes, and orbs going round.

#[path = "../lessons/12_orbs/orbs.rs"]
mod orbs;
mod support;

use std::f32::consts::PI;

use shared::{Rect, Vec2, vec2};
use support::assert_near;

const HERO: Rect = Rect::new(200.0, 200.0, 80.0, 80.0);

#[test]
fn a_point_must_be_inside_on_both_axes() {
    assert!(HERO.contains(vec2(240.0, 240.0)));
    assert!(!HERO.contains(vec2(240.0, 100.0)));
    assert!(!HERO.contains(vec2(100.0, 240.0)));
}

#[test]
fn a_box_owns_its_left_and_top_edges_only() {
    assert!(HERO.contains(vec2(200.0, 200.0)));
    assert!(!HERO.contains(vec2(280.0, 240.0)));
    assert!(!HERO.contains(vec2(240.0, 280.0)));
}

#[test]
fn boxes_that_only_touch_do_not_overlap() {
    assert!(!HERO.overlaps(Rect::new(280.0, 200.0, 96.0, 96.0)));
    assert!(HERO.overlaps(Rect::new(279.0, 200.0, 96.0, 96.0)));
}

#[test]
fn boxes_can_cross_with_no_corner_inside() {
    assert!(HERO.overlaps(Rect::new(0.0, 230.0, 500.0, 10.0)));
}

#[test]
fn testing_the_centre_forgives_a_graze() {
    let boar = Rect::new(270.0, 270.0, 96.0, 96.0);
    assert!(HERO.overlaps(boar));
    assert!(!HERO.contains(boar.center()));
}

#[test]
fn the_orbs_stay_evenly_spaced() {
    for time in [0.0, 0.3, 7.7] {
        let [a, b, c] = orbs::around(HERO.center(), time);
        assert_near(a.distance(b) - b.distance(c), 0.0, 0.01);
        assert_near(((a + b + c) / 3.0).distance(HERO.center()), 0.0, 0.01);
    }
}

#[test]
fn the_ring_turns_and_breathes_between_75_and_125() {
    let first = |time| orbs::around(Vec2::ZERO, time)[0];
    assert_near(first(0.1).to_angle(), 0.55, 0.001);
    assert_near(first(0.5 * PI / 4.5).length(), 125.0, 0.01);
    assert_near(first(1.5 * PI / 4.5).length(), 75.0, 0.01);
}
