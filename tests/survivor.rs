//! Teyvat Survivor as a whole: it gets harder, it ends, and it stays sane.

#[path = "../lessons/16_teyvat_survivor/difficulty.rs"]
mod difficulty;
mod support;

use support::{Lesson, Script, assert_near};

#[test]
fn nothing_changes_for_twenty_seconds_and_then_it_gets_harder() {
    assert_near(difficulty::boar_period(0.0), 1.667, 0.001);
    assert_near(difficulty::boar_period(20.0), 1.667, 0.001);
    assert!(difficulty::boar_period(60.0) < 1.0);
    assert!(difficulty::charger_period(60.0) < difficulty::charger_period(30.0));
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
