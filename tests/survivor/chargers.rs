//! The red boar, which warns, runs in a straight line and leaves.

use shared::{Context, Vec2, vec2};

use crate::art::Art;
use crate::boar::Boar;
use crate::support::assert_near;

const HERO: Vec2 = vec2(640.0, 360.0);
const DT: f32 = 0.01;

fn charger() -> Boar {
    Boar::charger(&Art::load().unwrap(), &mut Context::new(1, 60).rng, HERO)
}

/// Lets time pass with the hero at `hero`, and returns how the boar moved.
fn run(boar: &mut Boar, hero: Vec2, seconds: f32) -> Vec2 {
    let start = boar.body.center();
    for _ in 0..(seconds / DT).round() as u32 {
        boar.update(hero, DT);
    }
    boar.body.center() - start
}

#[test]
fn a_charger_waits_for_0_9_seconds_and_then_runs_at_760() {
    let mut boar = charger();
    assert_eq!(run(&mut boar, HERO, 0.9), Vec2::ZERO);
    assert_near(run(&mut boar, HERO, 0.5).length(), 380.0, 0.1);
}

#[test]
fn a_charger_aims_once_and_never_turns() {
    let mut boar = charger();
    let aim = (HERO - boar.body.center()).normalize();
    let moved = run(&mut boar, Vec2::ZERO, 3.0);
    assert_near(moved.normalize().distance(aim), 0.0, 0.001);
}

#[test]
fn a_charger_is_gone_only_after_it_has_crossed_the_screen() {
    let mut boar = charger();
    assert!(!boar.is_gone());
    run(&mut boar, HERO, 1.5);
    assert!(!boar.is_gone());
    run(&mut boar, HERO, 2.0);
    assert!(boar.is_gone());
}
