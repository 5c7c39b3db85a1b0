//! The rules of Plane War: its timers, its foes, and its two crash tests.

#![allow(dead_code)]

mod support;

#[path = "../lessons/61_plane_war/art.rs"]
mod art;
#[path = "../lessons/61_plane_war/bullet.rs"]
mod bullet;
#[path = "../lessons/61_plane_war/crash.rs"]
mod crash;
#[path = "../lessons/61_plane_war/foe.rs"]
mod foe;
#[path = "../lessons/61_plane_war/group.rs"]
mod group;
#[path = "../lessons/61_plane_war/kind.rs"]
mod kind;
#[path = "../lessons/61_plane_war/player.rs"]
mod player;
#[path = "../lessons/61_plane_war/schedule.rs"]
mod schedule;

use shared::{Context, Rect, Vec2, vec2};

use art::Art;
use bullet::Bullet;
use crash::{CrashTest, Hull};
use foe::Foe;
use group::{Actor, Group};
use player::Player;
use schedule::{Job, Schedule};
use support::{Lesson, Script, assert_near};

/// The modules above expect this of their `main.rs`.
const SCREEN: Rect = Rect::new(0.0, 0.0, 380.0, 550.0);

/// Rows of the table of kinds.
const SMALL: usize = 0;
const BIG: usize = 2;

fn crashes(test: CrashTest, player_at: Vec2, kind: usize, foe_at: Vec2) -> bool {
    let art = Art::load().unwrap();
    let mut player = Player::new(&art);
    player.body.position = player_at;
    let kind = &art.kinds[kind];
    let foe = Hull {
        body: Rect::at(foe_at, kind.flash.size()),
        mask: &kind.mask,
    };
    test.hits(player.hull(), foe)
}

#[test]
fn each_timer_fires_as_often_at_any_rate() {
    for hz in [10, 30, 60, 144, 1000] {
        let (mut schedule, mut jobs) = (Schedule::new(), Vec::new());
        for _ in 0..2 * hz {
            schedule.tick(1.0 / hz as f32);
            while let Some((job, _)) = schedule.next_due() {
                jobs.push(job);
            }
        }
        for (job, in_two_seconds) in [
            (Job::Sky, 100),
            (Job::Player, 400),
            (Job::Bullets, 2000),
            (Job::Fire, 5),
            (Job::Spawn, 2),
            (Job::Foes, 400),
            (Job::Explosions, 200),
        ] {
            let count = jobs.iter().filter(|&&due| due == job).count();
            assert_eq!(count, in_two_seconds, "{job:?} at {hz} Hz");
        }
    }
}

#[test]
fn stopping_the_timers_also_cancels_what_was_already_due() {
    let mut schedule = Schedule::new();
    schedule.tick(1.0);
    assert!(schedule.next_due().is_some());
    schedule.stop();
    assert_eq!(schedule.next_due(), None);
    schedule.tick(10.0);
    assert_eq!(schedule.next_due(), None);
}

#[test]
fn foes_are_half_small_a_third_medium_and_a_sixth_big() {
    let kinds = kind::load_all().unwrap();
    let rng = &mut Context::new(1, 60).rng;
    let foes: Vec<Foe> = (0..6000).map(|_| Foe::random(&kinds, rng)).collect();
    for (size, hp, speed, expected) in [
        (vec2(34.0, 28.0), 1, 200.0, 3000.0),
        (vec2(70.0, 90.0), 3, 133.0, 2000.0),
        (vec2(108.0, 128.0), 5, 67.0, 1000.0),
    ] {
        let alike = |foe: &&Foe| (foe.body.size, foe.hp, foe.kind.speed) == (size, hp, speed);
        assert_near(foes.iter().filter(alike).count() as f64, expected, 120.0);
    }
    for foe in &foes {
        assert_eq!(foe.body.bottom(), 0.0);
        assert!(foe.body.left() >= 0.0 && foe.body.right() <= 380.0);
    }
}

#[test]
fn a_group_drops_foes_once_they_are_wholly_below_the_screen() {
    let small = &kind::load_all().unwrap()[..1];
    let mut foes = Group::new();
    foes.members
        .push(Foe::random(small, &mut Context::new(1, 60).rng));
    foes.step(2.85);
    assert_near(foes.members[0].body.top(), 542.0, 0.01);
    foes.step(0.05);
    assert!(foes.members.is_empty());
}

#[test]
fn a_fast_bullet_steps_over_a_small_foe_unless_its_steps_are_short() {
    let art = Art::load().unwrap();
    let foe = Rect::new(173.0, 292.0, 34.0, 28.0);
    let hits_with_steps_of = |dt| {
        let mut bullet = Bullet::new(vec2(190.0, 490.0), &art.bullet);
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
    let game = Lesson::build("plane_war");
    for hz in ["10", "11", "13", "17", "30", "1000"] {
        let moments = game.trace(
            &Script::new(),
            &["--seed", &seed, "--hz", hz, "--for", "1700"],
        );
        assert_eq!(moments.last().unwrap().number("score"), 100.0, "at {hz} Hz");
    }
}

#[test]
fn the_nose_misses_a_big_foe_that_is_up_and_to_the_left() {
    let (player, foe) = (vec2(200.0, 200.0), Rect::new(100.0, 100.0, 108.0, 128.0));
    // Written out by hand, with the second + 30 forgotten, the test says "hit".
    let across = player.x + 30.0 >= foe.left() && player.x <= foe.right();
    assert!(across && (foe.top()..foe.bottom()).contains(&player.y));

    assert!(!crashes(CrashTest::Points, player, BIG, foe.position));
    assert!(!crashes(CrashTest::Mask, player, BIG, foe.position));
}

#[test]
fn each_of_the_three_points_can_hit() {
    for foe in [vec2(113.0, 175.0), vec2(70.0, 240.0), vec2(157.0, 240.0)] {
        assert!(crashes(CrashTest::Points, vec2(100.0, 200.0), SMALL, foe));
    }
}

#[test]
fn a_small_foe_fits_between_the_three_points_but_the_mask_finds_it() {
    let (player, foe) = (vec2(100.0, 200.0), vec2(113.0, 215.0));
    assert!(!crashes(CrashTest::Points, player, SMALL, foe));
    assert!(crashes(CrashTest::Mask, player, SMALL, foe));
}

#[test]
fn the_mask_spares_a_nose_in_the_empty_corner_of_a_big_foes_box() {
    let (player, foe) = (vec2(75.0, 220.0), vec2(100.0, 100.0));
    assert!(crashes(CrashTest::Points, player, BIG, foe));
    assert!(!crashes(CrashTest::Mask, player, BIG, foe));
}

#[test]
fn nothing_moves_fires_or_spawns_after_a_crash() {
    // The plane stays where it is, so this also shows that a foe's own move counts.
    let script = Script::new().mash(&["ArrowUp", "ArrowLeft", "Space"], 1, 60_000, 63_000);
    let moments = Lesson::build("plane_war").trace(&script, &["--hz", "30"]);
    let crash = moments
        .iter()
        .position(|moment| moment.text("scene") == "over")
        .unwrap();
    assert!(moments[crash].number("t") < 60_000.0);
    assert!(moments[crash].sounds().contains(&"crash"));
    for later in &moments[crash + 1..] {
        assert!(later.sounds().is_empty());
        for name in [
            "sky",
            "player.x",
            "player.y",
            "bullets",
            "foes",
            "explosions",
            "bombs",
            "score",
        ] {
            assert_eq!(later.number(name), moments[crash].number(name), "{name}");
        }
    }
}

#[test]
fn random_play_keeps_the_plane_on_the_screen_and_every_list_short() {
    let game = Lesson::build("plane_war");
    let keys = [
        "ArrowLeft",
        "ArrowRight",
        "ArrowUp",
        "ArrowDown",
        "Space",
        "Tab",
        "Enter",
    ];
    for seed in 1..=3 {
        let script = Script::new().mash(&keys, seed, 0, 90_000);
        let moments = game.trace(&script, &["--hz", "30", "--seed", &seed.to_string()]);
        for moment in &moments {
            assert!((0.0..=320.0).contains(&moment.number("player.x")));
            assert!((0.0..=490.0).contains(&moment.number("player.y")));
            assert!(moment.number("bullets") <= 2.0);
            assert!(moment.number("foes") <= 11.0);
            assert!(moment.number("explosions") <= 12.0);
            assert!(moment.number("bombs") <= 3.0);
        }
        assert!(moments.iter().any(|moment| moment.text("scene") == "over"));
    }
}
