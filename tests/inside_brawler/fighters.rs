//! How fighters move and fire, and how a match ends.

use shared::{Event, Input, vec2};

use crate::controls::{Intent, KEYS};
use crate::ending::Winner;
use crate::fighter_sprite::Facing;
use crate::harness::Match;
use crate::player::Player;
use crate::shot::Shot;
use crate::support::assert_near;

const NOTHING: Intent = Intent {
    run: 0.0,
    jump: false,
    attack: false,
    special: false,
};

/// Player one asks for the same thing in every update.
fn hold(game: &mut Match, intent: Intent, seconds: f32) {
    for _ in 0..(seconds / game.ctx.dt).round() as u32 {
        game.update([intent, NOTHING]);
    }
}

#[test]
fn left_and_right_together_cancel() {
    let keys = &KEYS[Player::One];
    let mut input = Input::default();
    input.apply(Event::Pressed(keys.left.into()));
    assert_eq!(keys.read(&input).run, -1.0);
    input.apply(Event::Pressed(keys.right.into()));
    assert_eq!(keys.read(&input).run, 0.0);
}

#[test]
fn a_fighter_faces_and_fires_the_way_that_it_last_ran() {
    let mut game = Match::face_off(600.0, 60);
    hold(
        &mut game,
        Intent {
            run: -1.0,
            ..NOTHING
        },
        0.2,
    );
    hold(
        &mut game,
        Intent {
            attack: true,
            ..NOTHING
        },
        0.05,
    );
    let fighter = &game.arena.fighters[Player::One];
    assert_near(fighter.body.feet.x, 190.0, 0.1);
    assert!(fighter.facing == Facing::Left);
    assert_eq!(game.arena.bullets[0].velocity, vec2(-750.0, 0.0));
}

#[test]
fn a_jump_is_226_pixels_high() {
    let mut game = Match::face_off(600.0, 60);
    game.wait(0.1);
    hold(
        &mut game,
        Intent {
            jump: true,
            ..NOTHING
        },
        0.53,
    );
    assert_near(
        515.0 - game.arena.fighters[Player::One].body.feet.y,
        225.8,
        0.2,
    );
}

#[test]
fn a_held_attack_fires_twice_a_second() {
    let mut game = Match::face_off(600.0, 60);
    hold(
        &mut game,
        Intent {
            attack: true,
            ..NOTHING
        },
        1.9,
    );
    let mut heard = game.heard();
    heard.retain(|name| name.starts_with("pea_shoot"));
    assert_eq!(heard.len(), 4);
}

#[test]
fn a_hit_charges_the_shooter_and_a_volleys_hit_does_not() {
    for (shot, energy) in [(Shot::Pea, 25), (Shot::Sun, 35), (Shot::VolleyPea, 0)] {
        let mut game = Match::face_off(250.0, 60);
        game.fire(shot);
        game.wait(1.2);
        let energies = game.arena.fighters.map(|fighter| fighter.weapon.energy);
        assert_eq!(energies, [energy, 0], "{shot:?}");
    }
}

#[test]
fn a_special_needs_a_full_bar_and_stops_its_user_from_running() {
    let special = Intent {
        special: true,
        ..NOTHING
    };
    let mut game = Match::face_off(600.0, 60);
    game.arena.fighters[Player::One].weapon.charge(99);
    hold(&mut game, special, 0.1);
    assert!(game.arena.bullets.is_empty());

    game.arena.fighters[Player::One].weapon.charge(35);
    hold(&mut game, special, 0.1);
    hold(
        &mut game,
        Intent {
            run: 1.0,
            ..NOTHING
        },
        1.0,
    );
    let fighter = &game.arena.fighters[Player::One];
    assert_eq!((fighter.weapon.energy, fighter.body.feet.x), (0, 300.0));
}

#[test]
fn the_loser_flies_away_from_the_hit_and_through_the_island() {
    let mut game = Match::face_off(240.0, 60);
    game.arena.fighters[Player::Two].hp = 10;
    game.fire(Shot::Pea);
    game.wait(2.0);
    let feet = game.arena.fighters[Player::Two].body.feet;
    assert!(feet.x > 540.0 && feet.y > 720.0, "{feet}");
    assert_eq!(game.arena.winner(), Some(Winner::P1));
}

#[test]
fn a_fighter_who_is_out_cannot_fire() {
    let mut game = Match::face_off(240.0, 60);
    game.arena.fighters[Player::One].hp = 0;
    hold(
        &mut game,
        Intent {
            attack: true,
            ..NOTHING
        },
        0.1,
    );
    assert!(game.arena.bullets.is_empty());
}

#[test]
fn a_fall_loses_and_after_that_no_bullet_hurts_the_winner() {
    let mut game = Match::face_off(600.0, 60);
    game.fire(Shot::Pea);
    game.arena.fighters[Player::One].body.feet.y = 900.0;
    game.wait(3.4);
    assert_eq!(game.arena.winner(), Some(Winner::P2));
    assert_eq!(game.arena.fighters[Player::Two].hp, 100);
    assert!(!game.arena.is_over(), "the banner is still there");
    game.wait(0.2);
    assert!(game.arena.is_over());
}

#[test]
fn two_out_in_one_update_is_a_draw() {
    let mut game = Match::face_off(240.0, 60);
    for fighter in &mut game.arena.fighters {
        fighter.hp = 0;
    }
    game.wait(0.1);
    assert_eq!(game.arena.winner(), Some(Winner::Draw));
}

#[test]
fn a_pea_that_steps_past_the_losers_middle_still_throws_it_away() {
    // At 10 Hz its centre goes from x = 498 to 648, and the loser's is at 573.
    let mut game = Match::face_off(273.0, 10);
    game.arena.fighters[Player::Two].hp = 10;
    game.fire(Shot::VolleyPea);
    game.wait(0.2);
    assert!(game.arena.fighters[Player::Two].body.velocity.x > 0.0);
}
