//! Orbs going round. `collision.rs` runs these tests on the lesson that teaches
//! this, and `survivor.rs` on the finished game.

use std::f32::consts::PI;

use shared::{Vec2, vec2};

use crate::orbs;
use crate::support::assert_near;

const HERO: Vec2 = vec2(240.0, 240.0);

#[test]
fn the_orbs_stay_evenly_spaced() {
    for time in [0.0, 0.3, 7.7] {
        let [a, b, c] = orbs::around(HERO, time);
        assert_near(a.distance(b) - b.distance(c), 0.0, 0.01);
        assert_near(((a + b + c) / 3.0).distance(HERO), 0.0, 0.01);
    }
}

#[test]
fn the_ring_turns_and_pulses_between_75_and_125() {
    let first = |time| orbs::around(Vec2::ZERO, time)[0];
    assert_near(first(0.1).to_angle(), 0.55, 0.001);
    assert_near(first(0.5 * PI / 4.5).length(), 125.0, 0.01);
    assert_near(first(1.5 * PI / 4.5).length(), 75.0, 0.01);
}
