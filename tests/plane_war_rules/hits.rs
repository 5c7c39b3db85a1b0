//! Hit points, and bullets that must not step over a foe.

use assets::plane_war::ART;
use shared::{Context, Image, Rect, vec2};

// All of it, because later lessons keep `step` in the trait `Actor`.
use super::*;
use crate::bullet::Bullet;
use crate::foe::Foe;
use crate::kind;
use crate::support::{Lesson, Script};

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
    let game = Lesson::build(LESSON);
    for hz in ["10", "11", "13", "17", "30", "1000"] {
        let flags = ["--seed", &seed, "--hz", hz, "--for", "1700"];
        let moments = game.trace(&Script::new(), &flags);
        assert!(moments.iter().any(|moment| moment.number("foes") == 1.0));
        let end = moments.last().unwrap();
        assert_eq!(end.number("foes"), 0.0, "at {hz} Hz");
        if end.has("score") {
            assert_eq!(end.number("score"), 100.0, "at {hz} Hz");
        }
    }
}

#[test]
fn a_bullet_is_gone_before_it_can_hit_a_foe_above_the_screen() {
    let mut bullet = Bullet::new(vec2(190.0, 1.5), &Image::load(&ART, "bullet.png").unwrap());
    bullet.step(0.001);
    assert!(!bullet.is_gone());
    bullet.step(0.001);
    assert!(bullet.is_gone());
}
