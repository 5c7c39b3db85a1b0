//! Wrapping a position.

use shared::{Vec2, vec2};

use super::field;

#[test]
fn a_point_inside_the_field_stays_where_it_is() {
    assert_eq!(field::wrap(vec2(12.5, 99.0)), vec2(12.5, 99.0));
}

#[test]
fn leaving_by_one_edge_comes_in_at_the_other() {
    assert_eq!(field::wrap(vec2(163.0, -2.0)), vec2(3.0, 98.0));
    assert_eq!(field::wrap(field::SIZE), Vec2::ZERO);
}

#[test]
fn a_point_more_than_a_field_away_still_lands_inside() {
    // The two usual mistakes: the remainder, and adding the width one time.
    assert_eq!(-170.0 % field::SIZE.x, -10.0);
    assert_eq!(-170.0 + field::SIZE.x, -10.0);

    assert_eq!(field::wrap(vec2(-170.0, 0.0)).x, 150.0);
}

#[test]
fn a_number_just_below_zero_is_not_rounded_up_to_the_width() {
    let tiny = -0.000_001_f32;
    assert_eq!(tiny.rem_euclid(field::SIZE.x), 160.0);

    assert!(field::wrap(vec2(tiny, 0.0)).x < 160.0);
}
