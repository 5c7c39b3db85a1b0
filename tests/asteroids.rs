//! The rules of Asteroids: flying, hitting, splitting and waves. Each rule is
//! tested in the lesson that brings it in, so that you can try breaking it there.

#![allow(dead_code)]

mod support;

#[path = "../lessons/53_gun/bullet.rs"]
mod bullet;
#[path = "../lessons/54_splitting/field.rs"]
mod field;
#[path = "../lessons/51_rocks/rock.rs"]
mod first_rock;
#[path = "../lessons/54_splitting/rock.rs"]
mod rock;
#[path = "../lessons/50_ship/ship.rs"]
mod ship;
#[path = "../lessons/54_splitting/sounds.rs"]
mod sounds;
#[path = "../lessons/56_asteroids/wave.rs"]
mod wave;
#[path = "../lessons/54_splitting/wireframe.rs"]
mod wireframe;
#[path = "../lessons/54_splitting/world.rs"]
mod world;

use shared::math::{cos, sin};
use shared::{Context, Event, Key, Vec2, vec2};

use bullet::Bullet;
use rock::Rock;
use ship::{HULL, Ship};
use support::{Lesson, Script, assert_near};

fn still_rock(x: f32, y: f32, radius: f32) -> Rock {
    Rock::new(vec2(x, y), radius, Vec2::ZERO, &mut Context::new(1, 60).rng)
}

#[test]
fn thrust_pushes_the_way_that_the_nose_points() {
    let mut ship = Ship::new();
    for angle in [0.0, 1.0, 2.5, -4.0] {
        ship.pose.angle = angle;
        let nose = (ship.pose.place(HULL[0]) - ship.pose.center).normalize();
        assert!(ship.heading().abs_diff_eq(nose, 1e-5));
    }
    // Without the minus sign, a ship that points up would fly down.
    assert_eq!(vec2(sin(0.0), cos(0.0)), -Ship::new().heading());
}

#[test]
fn a_second_of_thrust_covers_ten_units_at_any_rate() {
    for hz in [10, 30, 60, 144, 1000] {
        let mut ctx = Context::new(1, hz);
        let mut ship = Ship::new();
        ctx.input.apply(Event::Pressed(Key::ArrowUp.into()));
        for _ in 0..hz {
            ship.update(&ctx);
        }
        assert_near(ship.pose.center.y, 40.0, 0.01);
    }
}

#[test]
fn a_rock_has_twenty_corners_within_a_fifth_of_its_radius() {
    let rng = &mut Context::new(1, 60).rng;
    let rock = first_rock::Rock::new(vec2(80.0, 50.0), 16.0, Vec2::ZERO, rng);
    let distances = rock
        .outline
        .map(|corner| rock.pose.place(corner).distance(rock.pose.center));
    assert_eq!(distances.len(), 20);
    assert!(
        distances
            .iter()
            .all(|distance| (12.8..=19.2).contains(distance))
    );
    assert!(distances.iter().any(|&distance| distance < 15.0));
    assert!(distances.iter().any(|&distance| distance > 17.0));
}

#[test]
fn a_rock_is_a_circle_to_hit_whatever_its_outline() {
    let (center, rng) = (vec2(80.0, 50.0), &mut Context::new(1, 60).rng);
    let rock = first_rock::Rock::new(center, 16.0, Vec2::ZERO, rng);
    for step in 0..100 {
        let direction = Vec2::from_angle(step as f32 * 0.37);
        assert!(rock.contains(center + direction * 15.9));
        assert!(!rock.contains(center + direction * 16.1));
    }
}

#[test]
fn a_rock_splits_into_halves_at_speed_ten_until_its_radius_is_four() {
    let rng = &mut Context::new(1, 60).rng;
    let mut pieces = still_rock(80.0, 50.0, 16.0).split(rng);
    assert_eq!(pieces.len(), 2);
    for piece in &mut pieces {
        piece.update(1.0);
        assert_eq!(piece.pose.scale, 8.0);
        assert_near(piece.pose.center.distance(vec2(80.0, 50.0)), 10.0, 0.001);
    }
    assert_ne!(pieces[0].pose.center, pieces[1].pose.center);
    assert_eq!(still_rock(80.0, 50.0, 8.0).split(rng).len(), 2);
    assert!(still_rock(80.0, 50.0, 4.0).split(rng).is_empty());
}

#[test]
fn one_bullet_inside_two_rocks_splits_only_one() {
    let mut rocks = vec![still_rock(80.0, 40.0, 8.0), still_rock(81.0, 40.0, 8.0)];
    let mut bullets = vec![Bullet::fired_by(&Ship::new())];
    // Asking each rock in turn would split both.
    assert!(rocks.iter().all(|rock| rock.contains(bullets[0].position)));

    assert_eq!(world::take_hit_rocks(&mut rocks, &mut bullets).len(), 1);
    assert_eq!((rocks.len(), bullets.len()), (1, 0));
}

#[test]
fn two_bullets_inside_one_rock_split_it_once() {
    let mut rocks = vec![still_rock(80.0, 40.0, 8.0)];
    let ship = Ship::new();
    let mut bullets = vec![Bullet::fired_by(&ship), Bullet::fired_by(&ship)];
    assert_eq!(world::take_hit_rocks(&mut rocks, &mut bullets).len(), 1);
    assert_eq!(bullets.len(), 1);
}

#[test]
fn a_bullet_is_fired_from_the_nose_and_flies_straight_off_the_field() {
    let mut bullet = Bullet::fired_by(&Ship::new());
    assert_eq!(bullet.position, vec2(80.0, 46.0));
    bullet.update(0.5);
    assert_eq!(bullet.position, vec2(80.0, 21.0));
    assert!(bullet.is_on_field());
    bullet.update(0.5);
    assert!(!bullet.is_on_field());
}

#[test]
fn a_ship_can_fire_with_its_nose_over_an_edge() {
    let mut ship = Ship::new();
    ship.pose.center.y = 1.0;
    assert_eq!(Bullet::fired_by(&ship).position, vec2(80.0, 97.0));
}

#[test]
fn a_new_wave_is_well_clear_of_the_ship_wherever_it_is() {
    let rng = &mut Context::new(1, 60).rng;
    for step in 0..200 {
        let ship = field::wrap(vec2(37.0, 13.0) * step as f32);
        for rock in wave::rocks(2, ship, rng) {
            assert_eq!(rock.pose.scale, 16.0);
            assert!(field::gap(ship, rock.pose.center).length() > 80.0);
        }
    }
}

#[test]
fn random_play_keeps_the_ship_on_the_field_and_every_list_short() {
    let game = Lesson::build("asteroids");
    let keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "Space"];
    for seed in 1..=3 {
        let script = Script::new().mash(&keys, seed, 0, 90_000);
        let moments = game.trace(&script, &["--hz", "30", "--seed", &seed.to_string()]);
        for moment in &moments {
            assert!((0.0..160.0).contains(&moment.number("ship.x")));
            assert!((0.0..100.0).contains(&moment.number("ship.y")));
            assert!((1.0..=8.0).contains(&moment.number("rocks")));
            assert!(moment.number("bullets") < 30.0);
            assert!(moment.number("shards") < 300.0);
            assert!(moment.number("score") <= moment.number("best"));
        }
        assert!(moments.last().unwrap().number("best") > 0.0);
    }
}
