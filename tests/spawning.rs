//! Where boars come from, how often, and how they chase.

#![allow(dead_code)] // The lesson's drawing code comes along, and is not called.

#[path = "../lessons/11_enemies/art.rs"]
mod art;
#[path = "../lessons/11_enemies/boar.rs"]
mod boar;
#[path = "survivor/boars.rs"]
mod boar_tests;
#[path = "../lessons/11_enemies/figure.rs"]
mod figure;
mod support;

use shared::{Context, Vec2, vec2};
use support::{Lesson, Script};

const SCREEN: Vec2 = vec2(1280.0, 720.0);

#[test]
fn spawning_does_not_halve_at_30_hz() {
    for hz in ["30", "60", "144"] {
        let trace = Lesson::build("enemies").trace(&Script::new(), &["--hz", hz, "--for", "10000"]);
        assert_eq!(trace.last().unwrap().number("enemies"), 6.0, "at {hz} Hz");
    }
}

#[test]
fn a_seed_gives_the_same_numbers_on_every_system() {
    use rand::RngExt;
    // xoshiro256++ seeded from 0 by SplitMix64, as its authors publish them.
    assert_eq!(
        Context::new(0, 60).rng.random::<u64>(),
        0x5317_5d61_490b_23df
    );
}

#[test]
fn directions_come_from_the_portable_trigonometry_and_not_the_systems() {
    use shared::math::{cos, sin};
    for step in 0..10_000 {
        let angle = step as f32 / 1000.0;
        assert_eq!(Vec2::from_angle(angle), vec2(cos(angle), sin(angle)));
    }
}
