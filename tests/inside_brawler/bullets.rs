//! How bullets fly, what they hit, and when they go.

use std::collections::BTreeSet;

use shared::{Context, Cue, Watch};

use crate::bullet::Phase;
use crate::controls::Intent;
use crate::harness::Match;
use crate::kind::Kind;
use crate::player::Player;
use crate::shield::Shield;
use crate::shot::Shot;
use crate::sounds::Sounds;
use crate::support::assert_near;
use crate::weapon::Weapon;

fn victim_hp(game: &Match) -> u32 {
    game.arena.fighters[Player::Two].hp
}

#[test]
fn a_pea_is_live_then_flies_on_as_it_breaks_then_is_gone() {
    let mut game = Match::face_off(240.0, 60);
    game.fire(Shot::Pea);
    game.wait(0.1);
    assert_eq!(game.arena.bullets[0].phase, Phase::Live);
    game.wait(0.3);
    assert_eq!(game.arena.bullets[0].phase, Phase::Breaking);
    assert_near(game.arena.bullets[0].center.x, 348.0 + 300.0, 0.1);
    game.wait(0.15);
    assert!(game.arena.bullets.is_empty());
    assert_eq!(victim_hp(&game), 90);
}

#[test]
fn a_sun_explodes_where_it_hits_and_never_hurts_its_thrower() {
    let mut game = Match::face_off(250.0, 60);
    game.fire(Shot::Sun);
    game.wait(0.95);
    let place = game.arena.bullets[0].center;
    game.wait(0.2);
    assert_eq!(game.arena.bullets[0].center, place);
    assert_eq!(game.arena.fighters.map(|fighter| fighter.hp), [100, 80]);
}

#[test]
fn a_sun_thrown_above_the_screen_comes_down() {
    let mut game = Match::face_off(600.0, 60);
    game.arena.fighters[Player::One].body.feet.y = 18.0;
    game.fire(Shot::Sun);
    game.wait(0.5);
    assert!(game.arena.bullets[0].center.y < -48.0, "it is out of sight");
    game.wait(1.0);
    assert!(game.arena.bullets[0].center.y > 48.0);
    game.wait(0.5);
    assert!(game.arena.bullets.is_empty());
}

#[test]
fn a_fast_pea_cannot_step_over_a_fighter() {
    // At 10 Hz its centre goes from x = 498 to 648. The victim is from 525 to 621.
    let mut game = Match::face_off(273.0, 10);
    game.fire(Shot::VolleyPea);
    for _ in 0..2 {
        game.wait(0.1);
        let victim = game.arena.fighters[Player::Two].body.rect();
        let faulty_hit = victim.contains(game.arena.bullets[0].center);
        assert!(!faulty_hit);
    }
    assert_eq!(victim_hp(&game), 90);
}

#[test]
fn the_big_sun_hits_with_its_edge() {
    let mut game = Match::face_off(400.0, 60);
    game.fire(Shot::BigSun);
    game.arena.fighters[Player::Two].body.feet.x += 190.0;
    game.wait(3.0);
    assert_eq!(victim_hp(&game), 80);
}

#[test]
fn of_two_peas_in_one_update_only_one_hurts() {
    let mut game = Match::face_off(240.0, 60);
    game.fire(Shot::Pea);
    game.fire(Shot::Pea);
    game.wait(0.3);
    assert_eq!(victim_hp(&game), 90);
    let phases: Vec<_> = game.arena.bullets.iter().map(|pea| pea.phase).collect();
    assert_eq!(phases, [Phase::Breaking, Phase::Live]);
}

#[test]
fn a_hit_fighter_blinks_white_five_times_in_750_ms() {
    let mut shield = Shield::new();
    shield.raise();
    let mut seen = String::new();
    while shield.is_up() {
        seen.push(if shield.is_white() { '#' } else { '.' });
        shield.update(0.025);
    }
    assert_eq!(seen, "###...".repeat(5));
}

#[test]
fn a_volley_is_25_peas_at_every_rate() {
    let sounds = Sounds::load().unwrap();
    for hz in [10, 11, 30, 60, 144, 240, 1000] {
        let ctx = &mut Context::new(0, hz);
        let mut weapon = Weapon::new(Kind::Peashooter);
        weapon.charge(100);
        let intent = Intent {
            special: true,
            ..Intent::default()
        };
        let peas = (0..4 * hz).filter_map(|_| weapon.update(intent, ctx, &sounds));
        assert_eq!(peas.count(), 25, "at {hz} Hz");
    }
}

#[test]
fn all_three_breaking_sounds_are_heard() {
    let sounds = Sounds::load().unwrap();
    let ctx = &mut Context::new(0, 60);
    for _ in 0..50 {
        sounds.play_hit(Shot::Pea, ctx);
    }
    let cues = ctx.audio.take_cues();
    let heard: BTreeSet<_> = cues
        .iter()
        .filter_map(Cue::sound)
        .map(|sound| sound.name())
        .collect();
    assert_eq!(heard, ["pea_break_1", "pea_break_2", "pea_break_3"].into());
}

#[test]
fn a_volley_makes_one_short_pop_for_each_pea() {
    let sounds = Sounds::load().unwrap();
    let ctx = &mut Context::new(0, 60);
    let mut weapon = Weapon::new(Kind::Peashooter);
    weapon.charge(100);
    let intent = Intent {
        special: true,
        ..Intent::default()
    };
    for _ in 0..180 {
        let shot = weapon.update(intent, ctx, &sounds);
        let cues = ctx.audio.take_cues();
        assert_eq!(cues.len(), shot.iter().count());
        // A long sound would go on after a knock-out, or on the title screen.
        for pop in cues.iter().filter_map(Cue::sound) {
            let seconds = pop.samples().len() as f32 / 22_050.0;
            assert!(seconds < 0.15, "{} is too long", pop.name());
        }
    }
}

#[test]
fn a_breaking_pea_cannot_hit_again_even_with_no_shield() {
    let mut game = Match::face_off(240.0, 60);
    game.fire(Shot::Pea);
    for _ in 0..60 {
        game.arena.fighters[Player::Two].shield = Shield::new();
        game.update(Default::default());
    }
    assert_eq!(victim_hp(&game), 90);
}

#[test]
fn a_suns_hit_shakes_the_camera_and_a_peas_does_not() {
    for (shot, shakes) in [(Shot::Sun, true), (Shot::Pea, false)] {
        let mut game = Match::face_off(250.0, 60);
        game.fire(shot);
        let mut moved = false;
        for _ in 0..90 {
            game.update(Default::default());
            let mut watch = Watch::default();
            game.arena.watch(&mut watch);
            if watch.get("camera.x") != Some(&0.0_f32.into()) {
                moved = true;
            }
        }
        assert_eq!(moved, shakes, "{shot:?}");
    }
}
