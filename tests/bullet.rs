//! Plant Brawler's bullets, as the rival's lesson has them.

#[path = "inside_brawler/bullets.rs"]
mod bullet_tests;
mod inside_brawler;
mod support;

use std::collections::BTreeSet;

use inside_brawler::*;
use rand::RngExt;

#[test]
fn a_match_on_0_1_and_3_never_plays_the_third_sound() {
    let rng = &mut shared::Context::new(0, 60).rng;
    let faulty_choice = |_| match rng.random_range(0..3) {
        0 => "first",
        1 => "second",
        3 => "third",
        _ => "silence",
    };
    let heard: BTreeSet<_> = (0..50).map(faulty_choice).collect();
    assert_eq!(heard, ["first", "second", "silence"].into());
}
