//! Hit points, and bullets that must not step over a foe.

#![allow(dead_code)]

mod support;

#[path = "../lessons/61_hits/bullet.rs"]
mod bullet;
#[path = "../lessons/61_hits/foe.rs"]
mod foe;
#[path = "../lessons/61_hits/kind.rs"]
mod kind;

use assets::plane_war::ART;
use shared::{Context, Image, Rect, vec2};

use bullet::Bullet;
use foe::Foe;
use support::{Lesson, Script};

/// The modules above expect this of their `main.rs`.
const SCREEN: Rect = Rect::new(0.0, 0.0, 380.0, 550.0);

#[test]
fn a_hit_too_many_leaves_a_foe_at_no_hit_points() {
    let medium = &kind::load_all().unwrap()[1..2];
    let mut foe = Foe::random(medium, &mut Context::new(1, 60).rng);
    for left in [2, 1, 0, 0] {
        foe.take_hit();
        assert_eq!(foe.hp, left);
    }
}

#[test]
fn a_fast_bullet_steps_over_a_small_foe_unless_its_steps_are_short() {
    let image = Image::load(&ART, "bullet.png").unwrap();
    let foe = Rect::new(173.0, 292.0, 34.0, 28.0);
    let hits_with_steps_of = |dt| {
        let mut bullet = Bullet::new(vec2(190.0, 490.0), &image);
        while !bullet.is_gone() && !foe.contains(bullet.tip) {
            bullet.step(dt);
        }
        !bullet.is_gone()
    };
    assert!(!hits_with_steps_of(1.0 / 30.0));
    assert!(hits_with_steps_of(0.001));
}

#[test]
fn in_the_game_a_small_foe_in_the_line_of_fire_is_hit_at_any_rate() {
    let kinds = kind::load_all().unwrap();
    let first_foe_is_small_and_ahead = |&seed: &u64| {
        let foe = Foe::random(&kinds, &mut Context::new(seed, 60).rng);
        foe.hp == 1 && foe.body.contains(vec2(190.0, -1.0))
    };
    let seed = (0..)
        .find(first_foe_is_small_and_ahead)
        .unwrap()
        .to_string();
    for slug in ["hits", "plane_war"] {
        let game = Lesson::build(slug);
        for hz in ["10", "11", "13", "17", "30", "1000"] {
            let flags = ["--seed", &seed, "--hz", hz, "--for", "1700"];
            let moments = game.trace(&Script::new(), &flags);
            assert!(moments.iter().any(|moment| moment.number("foes") == 1.0));
            let end = moments.last().unwrap();
            assert_eq!(end.number("foes"), 0.0, "at {hz} Hz");
            if slug == "plane_war" {
                assert_eq!(end.number("score"), 100.0, "at {hz} Hz");
            }
        }
    }
}
