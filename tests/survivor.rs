//! Teyvat Survivor as a whole: it gets harder, it ends, and it stays sane.

#![allow(dead_code)] // The drawing code comes along, and is not called.

#[path = "../lessons/16_teyvat_survivor/art.rs"]
mod art;
#[path = "../lessons/16_teyvat_survivor/boar.rs"]
mod boar;
#[path = "survivor/boars.rs"]
mod boar_tests;
#[path = "survivor/chargers.rs"]
mod charger_tests;
#[path = "../lessons/16_teyvat_survivor/difficulty.rs"]
mod difficulty;
#[path = "../lessons/16_teyvat_survivor/figure.rs"]
mod figure;
#[path = "survivor/orbs.rs"]
mod orb_tests;
#[path = "../lessons/16_teyvat_survivor/orbs.rs"]
mod orbs;
mod support;

use shared::{Vec2, vec2};
use support::{Lesson, Script, assert_near};

const SCREEN: Vec2 = vec2(1280.0, 720.0);

#[test]
fn nothing_changes_for_twenty_seconds_and_then_it_gets_harder() {
    assert_near(difficulty::boar_period(0.0), 1.667, 0.001);
    assert_near(difficulty::boar_period(20.0), 1.667, 0.001);
    assert!(difficulty::boar_period(60.0) < 1.0);
    assert!(difficulty::charger_period(60.0) < difficulty::charger_period(30.0));
}

#[test]
fn it_is_as_hard_as_it_gets_after_two_minutes() {
    assert_near(difficulty::charger_period(20.0), 4.0, 0.001);
    assert!(difficulty::boar_period(115.0) > 0.26);
    for time in [120.0, 1000.0] {
        assert_near(difficulty::boar_period(time), 0.25, 0.001);
        assert_near(difficulty::charger_period(time), 0.833, 0.001);
    }
}

/// The hero, the collisions, the sounds and the menu have their tests in the
/// lessons that teach them. This holds the finished game to the same rules.
#[test]
fn until_the_warm_up_ends_it_plays_exactly_as_the_lesson_before() {
    let (menu, finished) = (Lesson::build("menu"), Lesson::build("teyvat_survivor"));
    let keys = ["KeyW", "KeyA", "KeyS", "KeyD"];
    let arrows = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
    let mut losses = 0;
    for seed in 1..=8 {
        // Long, straight runs are the quickest way to meet a boar.
        let script = Script::new()
            .tap("Enter", 0)
            .hold("KeyD", 100, 3500)
            .hold("KeyS", 3500, 5000)
            .hold("KeyA", 5000, 8500)
            .hold("KeyW", 8500, 10_000)
            .tap("Enter", 10_000)
            .mash(&keys, seed, 10_000, 14_000)
            .mash(&arrows, seed, 14_000, 19_000)
            .tap("Escape", 19_000);
        let flags = ["--seed", &seed.to_string(), "--for", "20000"];
        let (expected, actual) = (menu.trace(&script, &flags), finished.trace(&script, &flags));
        assert_eq!(actual.len(), expected.len());
        for (expected, actual) in expected.iter().zip(&actual) {
            for name in ["player.x", "player.y", "enemies", "score"] {
                assert_eq!(actual.number(name), expected.number(name), "{actual:?}");
            }
            assert_eq!(actual.text("scene"), expected.text("scene"), "{actual:?}");
            assert_eq!(actual.sounds(), expected.sounds(), "{actual:?}");
        }
        if actual.iter().any(|moment| moment.text("scene") == "over") {
            losses += 1;
        }
    }
    assert!(losses > 0, "no game was lost, so losing was not compared");
}

#[test]
fn after_the_warm_up_a_charger_comes_and_boars_come_sooner() {
    let script = Script::new().tap("Enter", 0);
    let trace = Lesson::build("teyvat_survivor").trace(&script, &["--for", "25000"]);
    let spawned_by = |time: f64| {
        let moment = trace.iter().find(|moment| moment.number("t") >= time);
        let moment = moment.unwrap();
        moment.number("score") + moment.number("enemies")
    };
    // Boars come at 23.0 and 24.3 seconds, and the charger between them.
    assert_eq!(spawned_by(23_400.0), 14.0);
    assert_eq!(spawned_by(23_700.0), 15.0);
    assert_eq!(spawned_by(24_500.0), 16.0);
}

#[test]
fn a_charger_that_misses_leaves_the_world_and_scores_nothing() {
    // The hero steps aside during the first charger's warning.
    let script = Script::new().tap("Enter", 0).hold("KeyS", 23_600, 24_400);
    let flags = ["--seed", "1", "--for", "28000"];
    let trace = Lesson::build("teyvat_survivor").trace(&script, &flags);
    let escapes = trace.array_windows().filter(|[before, after]| {
        after.number("enemies") < before.number("enemies")
            && after.number("score") == before.number("score")
    });
    assert_eq!(escapes.count(), 1);
}

#[test]
fn standing_still_loses_within_two_minutes() {
    let game = Lesson::build("teyvat_survivor");
    for seed in ["1", "2", "3", "4"] {
        let flags = ["--seed", seed, "--hz", "30", "--for", "120000"];
        let trace = game.trace(&Script::new().tap("Enter", 0), &flags);
        assert_eq!(
            trace.last().unwrap().text("scene"),
            "over",
            "with seed {seed}"
        );
    }
}

#[test]
fn the_best_score_is_the_highest_of_all_the_games() {
    let script = Script::new()
        .tap("Enter", 0)
        .tap("Escape", 15_000)
        .tap("Enter", 15_100);
    let trace = Lesson::build("teyvat_survivor").trace(&script, &["--for", "21000"]);
    let scores = trace.iter().map(|moment| moment.number("score"));
    let highest = scores.fold(0.0, f64::max);
    let end = trace.last().unwrap();
    assert!(end.number("score") < highest);
    assert_eq!(end.number("best"), highest);
}

#[test]
fn quit_ends_the_program() {
    let script = Script::new().click(640, 587, 500);
    let trace = Lesson::build("teyvat_survivor").trace(&script, &["--for", "5000"]);
    assert_near(trace.last().unwrap().number("t"), 517.0, 1.0);
}

#[test]
fn under_random_keys_the_hero_stays_inside_and_the_herd_stays_small() {
    let keys = [
        "KeyW",
        "KeyA",
        "KeyS",
        "KeyD",
        "ArrowUp",
        "ArrowRight",
        "Enter",
    ];
    let script = Script::new().mash(&keys, 7, 0, 180_000);
    let trace = Lesson::build("teyvat_survivor").trace(&script, &["--hz", "30"]);
    for moment in &trace {
        assert!(
            (0.0..=1200.0).contains(&moment.number("player.x")),
            "{moment:?}"
        );
        assert!(
            (0.0..=640.0).contains(&moment.number("player.y")),
            "{moment:?}"
        );
        assert!(moment.number("enemies") < 100.0, "{moment:?}");
    }
    let losses = trace
        .iter()
        .filter(|moment| moment.sounds().contains(&"hurt"));
    assert!(
        losses.count() > 1,
        "the game should have been lost and restarted"
    );
}
