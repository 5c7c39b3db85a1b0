//! How enemies patrol and aim, and when they come.

use shared::sprite::Actor;
use shared::{Context, Event, Key, Vec2, Watch, vec2};

use super::field::Field;
use crate::ai::EnemyAi;
use crate::orders::Orders;
use crate::stats::{HEAVY, RAIDER};
use crate::support::assert_near;
use crate::tank::Tank;
use crate::unit::{Kind, Side, Unit};
use crate::{FIELD, art, on_stage};

const ENEMY: Kind = Kind::Tank(Side::Enemy);
/// To the left of the map's first stone, and of a crate below it.
const BESIDE_STONE: Vec2 = vec2(96.0, 272.0);
const BESIDE_CRATE: Vec2 = vec2(96.0, 336.0);
const ACROSS: Vec2 = vec2(256.0, 0.0);

/// The first orders of an enemy that has the player on its right.
fn first_orders(center: Vec2, aim: Vec2) -> Orders {
    on_stage(&mut Context::new(0, 10), center + ACROSS, |stage| {
        EnemyAi::new().orders(center, aim, stage)
    })
}

/// The way that an enemy drives in each of many updates, if each moves it by `step`.
fn directions(step: Vec2) -> Vec<Vec2> {
    let mut ai = EnemyAi::new();
    on_stage(&mut Context::new(0, 10), BESIDE_CRATE + ACROSS, |stage| {
        let centers = (0..1200).map(|update| BESIDE_CRATE + step * update as f32);
        centers
            .map(|center| ai.orders(center, Vec2::X, stage).drive)
            .collect()
    })
}

#[test]
fn stone_hides_the_player_and_a_crate_does_not() {
    assert!(!first_orders(BESIDE_STONE, Vec2::X).fire);
    assert!(first_orders(BESIDE_CRATE, Vec2::X).fire);
}

#[test]
fn an_enemy_turns_its_gun_slowly_and_fires_only_when_it_is_lined_up() {
    assert_near(
        first_orders(BESIDE_CRATE, Vec2::Y).aim.angle_to(Vec2::Y),
        0.2,
        0.001,
    );
    assert!(!first_orders(BESIDE_CRATE, Vec2::from_angle(0.1)).fire);
}

#[test]
fn a_stuck_enemy_tries_all_four_ways_but_mostly_towards_the_player() {
    let tried = directions(Vec2::ZERO);
    let count = |way| tried.iter().filter(|&&other| other == way).count();
    let [right, left, down, up] = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(count);
    assert_eq!(right + left + down + up, tried.len());
    assert!(right > 3 * left && left > 0 && down > 0 && up > 0);
    assert!(tried.windows(2).filter(|pair| pair[0] != pair[1]).count() > 500);
}

#[test]
fn a_moving_enemy_keeps_each_direction_for_twelve_tenths_of_a_second() {
    let ways = directions(vec2(0.01, 0.0));
    let turns: Vec<usize> = (1..ways.len())
        .filter(|&now| ways[now] != ways[now - 1])
        .collect();
    assert!(turns.len() > 40 && turns.iter().all(|update| (update + 1) % 12 == 0));
}

#[test]
fn an_enemy_must_load_before_its_first_shot() {
    let mut raider = Tank::new(&art().raider, &RAIDER, BESIDE_CRATE);
    on_stage(&mut Context::new(0, 10), BESIDE_CRATE + ACROSS, |stage| {
        let first_shot = (1..=30).find(|_| {
            raider.think(stage);
            !stage.new_units.is_empty()
        });
        assert_eq!(first_shot, Some(20));
    });
}

#[test]
fn three_growing_waves_come_with_a_break_between_and_then_the_win() {
    let mut field = Field::new(1);
    for (wave, enemies, their_health) in [(1, 3, 6), (2, 4, 10), (3, 5, 14)] {
        field.run(0.02);
        let mut watch = Watch::default();
        field.battle.watch(&mut watch);
        assert_eq!(watch.get("wave"), Some(&wave.into()));
        assert_eq!(
            (field.count(ENEMY), field.count(Kind::Mine)),
            (enemies, wave)
        );
        let health: u32 = field.all(ENEMY).into_iter().map(Unit::health).sum();
        assert_eq!(health, their_health);
        assert!(!field.battle.is_won());

        field.destroy(ENEMY);
        field.destroy(Kind::Mine);
        field.run(2.5);
        assert_eq!(field.count(ENEMY), 0);
        assert_eq!(field.battle.is_won(), wave == 3);
    }
    field.run(5.0);
    assert_eq!(field.count(ENEMY), 0);
}

#[test]
fn a_mine_starts_on_the_far_side_and_rolls_inwards() {
    for (key, starts_on_the_right) in [(Key::KeyA, true), (Key::KeyD, false)] {
        let mut field = Field::new(1);
        field.ctx.input.apply(Event::Pressed(key.into()));
        field.run(0.1);
        field.destroy(ENEMY);
        field.destroy(Kind::Mine);
        field.run(2.52);
        let mine = field.all(Kind::Mine)[0].sprite();
        assert_eq!(mine.rect.center().x > FIELD.center().x, starts_on_the_right);
        assert_eq!(mine.velocity.x < 0.0, starts_on_the_right);
    }
}

#[test]
fn the_battle_is_lost_when_the_players_tank_has_gone() {
    let mut field = Field::new(1);
    field.run(0.1);
    assert!(!field.battle.is_lost());
    field.destroy(Kind::Tank(Side::Player));
    field.run(0.01);
    assert!(field.battle.is_lost());
}

#[test]
fn each_enemy_drives_and_shoots_at_its_own_speeds() {
    for (stats, speed, shell_speed) in [(&RAIDER, 100.0, 280.0), (&HEAVY, 65.0, 380.0)] {
        let mut tank = Tank::new(&art().raider, stats, BESIDE_CRATE);
        on_stage(&mut Context::new(0, 10), BESIDE_CRATE + ACROSS, |stage| {
            for _ in 0..20 {
                tank.think(stage);
            }
            let shell = stage.new_units[0].sprite();
            assert_near(shell.velocity.length(), shell_speed, 0.01);
        });
        assert_near(tank.sprite().velocity.length(), speed, 0.01);
    }
}
