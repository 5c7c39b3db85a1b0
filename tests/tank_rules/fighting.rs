//! Shells, damage, mines and repair kits.

use shared::sprite::Actor;
use shared::{Context, Event, Key, Vec2, vec2};

use super::field::Field;
use crate::mine::Mine;
use crate::shell::Shell;
use crate::stats::{HEAVY, PLAYER, RAIDER};
use crate::tank::Tank;
use crate::unit::{Kind, Side, Unit};
use crate::{SCREEN, art, on_stage, player_at, think};

const LEFT: Vec2 = vec2(200.0, 300.0);
const MIDDLE: Vec2 = vec2(300.0, 300.0);
const RIGHT: Vec2 = vec2(400.0, 300.0);

/// It reaches what is at `RIGHT` within a quarter of a second.
fn shell(side: Side) -> Shell {
    Shell::new(art(), side, MIDDLE, vec2(400.0, 0.0))
}

fn hurt(tank: &mut Tank) {
    on_stage(&mut Context::new(0, 60), Vec2::ZERO, |stage| {
        tank.hurt(stage)
    });
}

#[test]
fn the_players_shell_ricochets_once_and_an_enemys_never() {
    for (side, after_one_wall) in [(Side::Player, 1), (Side::Enemy, 0)] {
        let mut field = Field::empty();
        field.add_prop(Kind::Wall, LEFT);
        field.add_prop(Kind::Wall, RIGHT);
        field.add(shell(side));
        field.run(0.25);
        assert_eq!(field.count(Kind::Shell(side)), after_one_wall);
        field.run(0.5);
        assert_eq!(field.count(Kind::Shell(side)), 0);
        assert_eq!(field.count(Kind::Wall), 2);
    }
}

#[test]
fn a_shell_destroys_what_is_fragile_and_passes_the_rest() {
    let fragile = [
        Kind::Crate,
        Kind::Mine,
        Kind::Shell(Side::Enemy),
        Kind::Tank(Side::Enemy),
    ];
    let passed = [Kind::Kit, Kind::Tank(Side::Player)];
    for kind in fragile.into_iter().chain(passed) {
        let mut field = Field::empty();
        field.add_prop(kind, RIGHT);
        field.add(shell(Side::Player));
        field.run(0.5);
        let left = if passed.contains(&kind) { 1 } else { 0 };
        assert_eq!(field.count(kind), left);
        assert_eq!(field.count(Kind::Shell(Side::Player)), left);
    }
}

#[test]
fn a_shell_that_misses_is_removed_and_so_is_its_spark() {
    let mut field = Field::empty();
    field.add(shell(Side::Player));
    field.run(3.0);
    assert_eq!(field.battle.sprites.iter().count(), 0);
}

#[test]
fn each_tank_takes_its_own_number_of_hits_and_the_shield_stops_the_rest() {
    for (stats, hits) in [(&PLAYER, 5), (&RAIDER, 2), (&HEAVY, 4)] {
        let mut tank = Tank::new(&art().player, stats, MIDDLE);
        for left in (0..hits).rev() {
            assert!(tank.sprite().is_alive());
            hurt(&mut tank);
            hurt(&mut tank);
            assert_eq!(tank.health(), left);
            let mut ctx = Context::new(0, 10);
            for _ in 0..12 {
                on_stage(&mut ctx, LEFT, |stage| tank.think(stage));
            }
        }
        assert!(!tank.sprite().is_alive());
    }
}

#[test]
fn a_hit_tank_blinks_six_times_and_ends_in_view() {
    let (mut tank, mut ctx) = (player_at(MIDDLE), Context::new(0, 100));
    hurt(&mut tank);
    let mut hidden = Vec::new();
    for _ in 0..200 {
        think(&mut tank, &mut ctx);
        hidden.push(tank.sprite().hidden);
    }
    hidden.dedup();
    assert_eq!(hidden, [true, false].repeat(6));
}

#[test]
fn a_tank_is_stopped_by_walls_crates_and_tanks_only() {
    let solid = [Kind::Wall, Kind::Crate, Kind::Tank(Side::Enemy)];
    for kind in solid.into_iter().chain([Kind::Kit, Kind::Scenery]) {
        let mut field = Field::empty();
        field.add(player_at(LEFT));
        field.add_prop(kind, MIDDLE);
        field.ctx.input.apply(Event::Pressed(Key::KeyD.into()));
        field.run(1.0);
        let tank = field.all(Kind::Tank(Side::Player))[0].sprite();
        assert_eq!(tank.rect.center().x < MIDDLE.x, solid.contains(&kind));
    }
}

#[test]
fn a_kit_gives_one_heart_and_waits_for_a_tank_that_needs_it() {
    for (is_hurt, kits_left) in [(true, 1), (false, 2)] {
        let (mut field, mut tank) = (Field::empty(), player_at(LEFT));
        if is_hurt {
            hurt(&mut tank);
        }
        field.add(tank);
        field.add_prop(Kind::Kit, MIDDLE);
        field.add_prop(Kind::Kit, RIGHT);
        field.ctx.input.apply(Event::Pressed(Key::KeyD.into()));
        field.run(1.0);
        assert_eq!(field.battle.health(), 5);
        assert_eq!(field.count(Kind::Kit), kits_left);
    }
}

#[test]
fn about_one_crate_in_three_holds_a_kit() {
    let mut field = Field::empty();
    for _ in 0..1000 {
        field.add_prop(Kind::Crate, MIDDLE);
    }
    field.destroy(Kind::Crate);
    field.run(0.01);
    assert!((300..400).contains(&field.count(Kind::Kit)));
}

#[test]
fn a_mine_explodes_on_the_player_and_bounces_off_other_solid_things() {
    let mut field = Field::empty();
    field.add(player_at(LEFT));
    field.add_prop(Kind::Tank(Side::Enemy), RIGHT);
    field.add(Mine::new(art(), MIDDLE, Vec2::X));
    field.run(0.5);
    assert_eq!((field.count(Kind::Mine), field.battle.health()), (1, 5));
    field.run(1.0);
    assert_eq!((field.count(Kind::Mine), field.battle.health()), (0, 4));
    assert_eq!(field.battle.enemies(), 1);
}

#[test]
fn a_mine_bounces_off_the_edge_of_the_field() {
    let mut field = Field::empty();
    field.add(Mine::new(art(), LEFT, Vec2::NEG_X));
    field.run(2.0);
    assert_eq!(field.all(Kind::Mine)[0].sprite().velocity, vec2(170.0, 0.0));
}

#[test]
fn after_the_end_only_scenery_moves_and_no_tank_stays_hidden() {
    let (mut field, mut tank) = (Field::empty(), player_at(LEFT));
    tank.sprite_mut().hidden = true;
    field.add(tank);
    field.add(shell(Side::Enemy));
    field.battle.update_scenery(1.0);
    assert!(field.all(Kind::Tank(Side::Player))[0].sprite().is_visible());
    assert_eq!(
        field.all(Kind::Shell(Side::Enemy))[0]
            .sprite()
            .rect
            .center(),
        MIDDLE
    );
}

#[test]
fn the_three_clouds_never_drift_away() {
    let mut field = Field::new(1);
    field.battle.update_scenery(100.0);
    let clouds = field
        .all(Kind::Scenery)
        .into_iter()
        .map(|cloud| cloud.sprite());
    let in_view = clouds.filter(|cloud| cloud.is_alive() && cloud.rect.overlaps(SCREEN));
    assert_eq!(in_view.count(), 3);
}
