//! The rules of Plane War: its timers, its foes, and its two crash tests.

#![allow(dead_code)]

mod support;

#[path = "../lessons/66_plane_war/art.rs"]
mod art;
#[path = "../lessons/66_plane_war/crash.rs"]
mod crash;
#[path = "../lessons/66_plane_war/kind.rs"]
mod kind;
#[path = "../lessons/66_plane_war/player.rs"]
mod player;
#[path = "../lessons/66_plane_war/schedule.rs"]
mod schedule;

use shared::{Rect, Vec2, vec2};

use art::Art;
use crash::{CrashTest, Hull};
use player::Player;
use schedule::{Job, Schedule};
use support::{Lesson, Script};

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
fn bigger_foes_are_tougher_slower_rarer_and_worth_more() {
    let kinds = kind::load_all().unwrap();
    let rows = kinds
        .iter()
        .map(|kind| (kind.hp, kind.speed, kind.share, kind.points));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [(1, 200.0, 3, 100), (3, 133.0, 2, 400), (5, 67.0, 1, 1000)]
    );
}

#[test]
fn both_tests_miss_a_big_foe_that_is_up_and_to_the_left() {
    let (player, foe) = (vec2(200.0, 200.0), vec2(100.0, 100.0));
    assert!(!crashes(CrashTest::Points, player, BIG, foe));
    assert!(!crashes(CrashTest::Mask, player, BIG, foe));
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
