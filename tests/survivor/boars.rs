//! Where boars appear, and how they chase. `spawning.rs` runs these tests on
//! the lesson that teaches this, and `survivor.rs` on the finished game.

use shared::{Context, Rect, Vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::boar::Boar;
use crate::support::assert_near;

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
