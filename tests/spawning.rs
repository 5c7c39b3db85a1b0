//! Where boars come from, how often, and how they chase.

#![allow(dead_code)] // The lesson's drawing code comes along, and is not called.

#[path = "../lessons/11_enemies/art.rs"]
mod art;
#[path = "../lessons/11_enemies/boar.rs"]
mod boar;
#[path = "../lessons/11_enemies/figure.rs"]
mod figure;
mod support;

use art::Art;
use boar::Boar;
use shared::{Context, Rect, Vec2, vec2};
use support::{Lesson, Script, assert_near};

const SCREEN: Vec2 = vec2(1280.0, 720.0);

#[test]
fn boars_appear_just_out_of_sight_on_all_four_sides() {
    let (art, mut ctx) = (Art::load().unwrap(), Context::new(1, 60));
    let screen = Rect::at(Vec2::ZERO, SCREEN);
    let bodies: Vec<Rect> = (0..100)
        .map(|_| Boar::new(&art, &mut ctx.rng).body)
        .collect();

    assert!(bodies.iter().all(|body| !body.overlaps(screen)));
    assert!(bodies.iter().all(|body| body.grown(1.0).overlaps(screen)));
    assert!(bodies.iter().any(|body| body.right() == 0.0));
    assert!(bodies.iter().any(|body| body.bottom() == 0.0));
    assert!(bodies.iter().any(|body| body.left() == SCREEN.x));
    assert!(bodies.iter().any(|body| body.top() == SCREEN.y));
}

#[test]
fn a_boar_runs_straight_at_its_target_and_stops_there() {
    let mut boar = Boar::new(&Art::load().unwrap(), &mut Context::new(1, 60).rng);
    let target = SCREEN / 2.0;
    let before = boar.body.center().distance(target);
    boar.update(target, 1.0);
    assert_near(before - boar.body.center().distance(target), 180.0, 0.01);

    boar.update(target, 60.0);
    boar.update(target, 60.0);
    assert_near(boar.body.center().distance(target), 0.0, 0.01);
}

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
