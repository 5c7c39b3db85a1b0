//! From a pixel to a cell. These tests run once for each lesson's `view`.

use shared::vec2;

use super::view;

#[test]
fn pixels_become_cells() {
    assert_eq!(view::cell_at(vec2(199.0, 199.0)), Some(0));
    assert_eq!(view::cell_at(vec2(200.0, 199.0)), Some(1));
    assert_eq!(view::cell_at(vec2(599.0, 599.0)), Some(8));
}

#[test]
fn a_click_at_600_is_off_the_board() {
    assert_eq!(view::cell_at(vec2(600.0, 500.0)), None);
    assert_eq!(view::cell_at(vec2(-1.0, 500.0)), None);
}
