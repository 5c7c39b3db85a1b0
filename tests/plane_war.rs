//! The finished Plane War: the rules of every lesson on the way, and its two crash tests.

#![allow(dead_code)]

mod support;

#[path = "../lessons/66_plane_war/art.rs"]
mod art;
#[path = "../lessons/66_plane_war/bullet.rs"]
mod bullet;
#[path = "../lessons/66_plane_war/crash.rs"]
mod crash;
#[path = "../lessons/66_plane_war/foe.rs"]
mod foe;
#[path = "../lessons/66_plane_war/group.rs"]
mod group;
#[path = "../lessons/66_plane_war/kind.rs"]
mod kind;
#[path = "../lessons/66_plane_war/player.rs"]
mod player;
#[path = "../lessons/66_plane_war/schedule.rs"]
mod schedule;

/// The tests that `foe_kinds.rs`, `hits.rs`, `group.rs` and `crash.rs` run on earlier lessons.
mod plane_war_rules {
    use shared::Rect;

    use crate::art::Art;
    use crate::crash::{Collider, CrashTest};
    use crate::group::Actor;

    const LESSON: &str = "plane_war";

    fn three_points_hit(player: Rect, foe: Rect) -> bool {
        // This test never looks at the masks, so any will do.
        let mask = &Art::load().unwrap().kinds[0].mask;
        CrashTest::Points.hits(
            Collider { body: player, mask },
            Collider { body: foe, mask },
        )
    }

    mod crashing;
    mod groups;
    mod hits;
    mod kinds;
}

use shared::{Context, Event, Key, Rect, Vec2, vec2};

use art::Art;
use crash::{Collider, CrashTest};
use foe::Foe;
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
    let foe = Collider {
        body: Rect::at(foe_at, kind.flash.size()),
        mask: &kind.mask,
    };
    test.hits(player.collider(), foe)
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
fn the_plane_is_no_faster_on_a_diagonal() {
    for keys in [&[Key::ArrowUp][..], &[Key::ArrowUp, Key::ArrowLeft]] {
        let mut input = Context::new(1, 60).input;
        for &key in keys {
            input.apply(Event::Pressed(key.into()));
        }
        let mut player = Player::new(&Art::load().unwrap());
        let start = player.body.position;
        player.step(&input, 0.5);
        assert_near(player.body.position.distance(start), 100.0, 0.001);
    }
}

#[test]
fn bigger_foes_are_tougher_slower_rarer_and_worth_more() {
    let kinds = kind::load_all().unwrap();
    let rows = kinds
        .iter()
        .map(|kind| kind.stats)
        .map(|stats| (stats.hp, stats.speed, stats.weight, stats.points));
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

#[test]
fn a_bomb_explodes_every_foe_and_pays_the_points_of_each() {
    let (kinds, rng) = (kind::load_all().unwrap(), &mut Context::new(1, 60).rng);
    let first_foes = [Foe::random(&kinds, rng), Foe::random(&kinds, rng)];
    let points: u32 = first_foes.iter().map(|foe| foe.kind.stats.points).sum();

    let script = Script::new().tap("Space", 2100);
    let moments = Lesson::build("plane_war").trace(&script, &["--seed", "1", "--for", "2200"]);
    let end = moments.last().unwrap();
    assert_eq!(
        ["foes", "explosions", "bombs", "score"].map(|name| end.number(name)),
        [0.0, 2.0, 2.0, f64::from(points)]
    );
}

#[test]
fn a_new_game_keeps_only_the_best_score_and_the_choice_of_crash_test() {
    // In the second game the plane flies to the top, where it can shoot nothing.
    let script = Script::new()
        .tap("Tab", 0)
        .tap("Space", 2100)
        .tap("Enter", 60_000)
        .hold("ArrowUp", 60_000, 120_000);
    let moments = Lesson::build("plane_war").trace(&script, &["--hz", "10", "--seed", "1"]);
    let at = |time: f64| {
        moments
            .iter()
            .find(|moment| moment.number("t") >= time)
            .unwrap()
    };
    let (first_end, start, second_end) = (at(59_000.0), at(60_500.0), at(120_000.0));

    assert_eq!((start.number("score"), start.number("bombs")), (0.0, 3.0));
    assert_eq!(start.text("crash_test"), "points");
    assert_eq!(second_end.text("scene"), "over");
    assert!(second_end.number("score") < first_end.number("score"));
    assert_eq!(second_end.number("best"), first_end.number("score"));
}
