//! Points, boxes, and orbs going round.

#[path = "survivor/orbs.rs"]
mod orb_tests;
#[path = "../lessons/12_orbs/orbs.rs"]
mod orbs;
mod support;

use shared::{Rect, vec2};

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
