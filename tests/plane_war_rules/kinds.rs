//! Which foes come, and where they start.

use shared::{Context, vec2};

use crate::foe::Foe;
use crate::kind;
use crate::support::assert_near;

fn six_thousand_foes() -> Vec<Foe> {
    let kinds = kind::load_all().unwrap();
    let rng = &mut Context::new(1, 60).rng;
    (0..6000).map(|_| Foe::random(&kinds, rng)).collect()
}

#[test]
fn foes_are_half_small_a_third_medium_and_a_sixth_big() {
    let foes = six_thousand_foes();
    for (size, speed, expected) in [
        (vec2(34.0, 28.0), 200.0, 3000.0),
        (vec2(70.0, 90.0), 133.0, 2000.0),
        (vec2(108.0, 128.0), 67.0, 1000.0),
    ] {
        let alike = |foe: &&Foe| (foe.body.size, foe.kind.stats.speed) == (size, speed);
        assert_near(foes.iter().filter(alike).count() as f64, expected, 120.0);
    }
}

#[test]
fn every_foe_starts_just_above_the_screen_and_between_its_sides() {
    for foe in six_thousand_foes() {
        assert_eq!(foe.body.bottom(), 0.0);
        assert!(foe.body.left() >= 0.0 && foe.body.right() <= 380.0);
    }
}
