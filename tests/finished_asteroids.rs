//! The finished Asteroids: the rules of every lesson on the way, and its waves.

#![allow(dead_code)]

mod support;

#[path = "../lessons/56_asteroids/bullet.rs"]
mod bullet;
#[path = "../lessons/56_asteroids/debris.rs"]
mod debris;
#[path = "../lessons/56_asteroids/field.rs"]
mod field;
#[path = "../lessons/56_asteroids/heartbeat.rs"]
mod heartbeat;
#[path = "../lessons/56_asteroids/rock.rs"]
mod rock;
#[path = "../lessons/56_asteroids/ship.rs"]
mod ship;
#[path = "../lessons/56_asteroids/size.rs"]
mod size;
#[path = "../lessons/56_asteroids/sounds.rs"]
mod sounds;
#[path = "../lessons/56_asteroids/wave.rs"]
mod wave;
#[path = "../lessons/56_asteroids/wireframe.rs"]
mod wireframe;
#[path = "../lessons/56_asteroids/world.rs"]
mod world;

/// The tests that `wireframe.rs`, `wrap.rs` and `asteroids.rs` run on earlier lessons.
mod asteroids_rules {
    use crate::field;
    use crate::rock::Rock;
    use crate::size::Size;

    const BIG: Size = Size::Big;

    mod flying;
    mod gun;
    mod models;
    mod position;
    mod rocks;
    mod seam;
    mod splitting;
}

use shared::{Context, Event, Key, Vec2, vec2};

use debris::Debris;
use heartbeat::Heartbeat;
use ship::Ship;
use sounds::Sounds;
use support::{Lesson, Script, assert_near};
use world::World;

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
fn each_wave_is_faster_up_to_a_limit() {
    let rng = &mut Context::new(1, 60).rng;
    for (number, speed) in [(2, 14.0), (3, 18.0), (7, 34.0), (50, 34.0)] {
        for mut rock in wave::rocks(number, Vec2::ZERO, rng) {
            let start = rock.pose.center;
            rock.update(1.0);
            assert_near(field::gap(start, rock.pose.center).length(), speed, 0.001);
        }
    }
}

#[test]
fn a_cleared_field_pays_for_fourteen_hits_and_the_wave() {
    let mut ctx = Context::new(1, 60);
    let (sounds, mut debris) = (Sounds::load().unwrap(), Debris::default());
    let mut world = World::new(&mut ctx.rng);
    // It spins, and fires in every update. A world alone does not end at a crash.
    ctx.input.apply(Event::Pressed(Key::ArrowRight.into()));
    ctx.input.apply(Event::Pressed(Key::Space.into()));
    for _ in 0..60 * 60 {
        world.update(&mut ctx, &sounds, &mut debris);
        if world.wave > 1 {
            break;
        }
    }
    assert_eq!((world.wave, world.wave_time), (2, 0.0));
    assert_eq!(world.score, 14 * 100 + 1000);
    assert_eq!(debris.count(), 14 * 20);
}

#[test]
fn every_shard_is_gone_in_little_over_a_second() {
    let (mut debris, rng) = (Debris::default(), &mut Context::new(1, 60).rng);
    debris.shatter(&ship::HULL, Ship::new().pose, ship::COLOR, rng);
    debris.update(0.49);
    assert_eq!(debris.count(), 3);
    debris.update(0.62);
    assert_eq!(debris.count(), 0);
}

#[test]
fn the_heartbeat_has_two_notes_in_turn_and_speeds_up_to_a_limit() {
    let sounds = Sounds::load().unwrap();
    for (wave_time, in_nine_seconds) in [(0.0, 10), (15.0, 15), (30.0, 30), (99.0, 30)] {
        let (mut ctx, mut heartbeat) = (Context::new(1, 60), Heartbeat::new());
        for _ in 0..9 * 60 + 1 {
            heartbeat.update(&mut ctx, wave_time, &sounds.beats);
        }
        let cues = ctx.audio.take_cues();
        let notes: Vec<_> = cues.iter().map(|cue| cue.sound().unwrap().name()).collect();
        assert_eq!(notes.len(), in_nine_seconds);
        assert!(notes.windows(2).all(|pair| pair[0] != pair[1]));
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

#[test]
fn a_ship_that_keeps_still_is_hit_once_in_each_game() {
    let moments = Lesson::build("asteroids").trace(&Script::new(), &["--for", "12000"]);
    let crashes = moments
        .iter()
        .filter(|moment| moment.sounds().contains(&"crash"));
    let times: Vec<f64> = crashes.map(|moment| moment.number("t")).collect();
    assert_eq!(times.len(), 2);
    assert_near(times[0], 4900.0, 100.0);
    assert_near(times[1], 2.0 * times[0], 1.0);
}
