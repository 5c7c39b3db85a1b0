//! The finished tank game, played through its own program.

use crate::support::{Lesson, Moment, Script, assert_near};

fn play(script: &Script, flags: &[&str]) -> Vec<Moment> {
    Lesson::build("tank_battle").trace(script, flags)
}

fn times_heard(trace: &[Moment], sound: &str) -> usize {
    trace
        .iter()
        .filter(|moment| moment.sounds().contains(&sound))
        .count()
}

#[test]
fn the_tank_and_its_shells_keep_their_speeds_at_any_rate() {
    let script = Script::new().click(640, 0, 0).hold("KeyW", 0, 1000);
    for hz in [10, 30, 60, 144, 1000] {
        let trace = play(&script, &["--hz", &hz.to_string(), "--for", "1000"]);
        assert_near(trace.last().unwrap().number("tank.y"), 588.0 - 200.0, 0.1);

        // The shell has 299 pixels to go to the wall, at 560 a second.
        let bounced = trace
            .iter()
            .find(|moment| moment.sounds().contains(&"ricochet"));
        assert_near(
            bounced.unwrap().number("t"),
            534.0,
            2000.0 / f64::from(hz) + 1.0,
        );
    }
}

#[test]
fn holding_the_button_fires_no_faster_than_the_gun_reloads() {
    let script = Script::new()
        .step(0, "mouse = [640, 719]")
        .hold("MouseLeft", 0, 1900);
    for hz in ["30", "60", "144"] {
        assert_eq!(times_heard(&play(&script, &["--hz", hz]), "fire"), 5);
    }
}

#[test]
fn scraping_along_a_wall_is_one_bump() {
    let trace = play(&Script::new().hold("KeyW", 0, 2500), &[]);
    assert_eq!(times_heard(&trace, "bump"), 1);
}

#[test]
fn standing_still_loses_one_heart_at_a_time_with_a_shield_between() {
    for seed in ["1", "2", "3"] {
        let trace = play(
            &Script::new(),
            &["--seed", seed, "--hz", "30", "--for", "60000"],
        );
        let hurt = |pair: &&[Moment]| pair[1].number("health") < pair[0].number("health");
        let times: Vec<f64> = trace
            .windows(2)
            .filter(hurt)
            .map(|pair| pair[1].number("t"))
            .collect();
        assert_eq!(times.len(), 5);
        assert!(times.windows(2).all(|pair| pair[1] - pair[0] > 1150.0));
        assert_eq!(trace.last().unwrap().text("scene"), "lost");
        assert_eq!(times_heard(&trace, "lost"), 1);
    }
}

#[test]
fn random_play_keeps_the_tank_on_the_field_and_the_list_short() {
    let keys = ["KeyW", "KeyA", "KeyS", "KeyD", "MouseLeft"];
    for (seed, hz) in [(1, "10"), (2, "30"), (3, "60")] {
        let script = Script::new()
            .mash(&keys, seed, 0, 90_000)
            .tap("KeyR", 45_000);
        for moment in play(&script, &["--seed", &seed.to_string(), "--hz", hz]) {
            assert!((0.0..=1208.0).contains(&moment.number("tank.x")));
            assert!((48.0..=616.0).contains(&moment.number("tank.y")));
            assert!(moment.number("sprites") < 90.0 && moment.number("shells") < 30.0);
            assert_eq!(
                moment.text("scene") == "lost",
                moment.number("health") == 0.0
            );
        }
    }
}

/// The window loses the focus at 500 ms, and has it again at 1000 ms.
fn pause() -> Script {
    Script::new()
        .step(0, "mouse = [640, 719]")
        .step(500, "focus = false")
        .step(1000, "focus = true")
}

#[test]
fn the_click_that_ends_a_pause_does_not_fire_and_the_next_one_does() {
    for slug in ["life_cycle", "tank_battle"] {
        for hz in ["10", "60", "1000"] {
            // Just before the focus, with it, or just after it. Then quick, or held.
            for (press, release) in [(900, 1500), (1000, 1000), (1000, 1500), (1100, 1500)] {
                let script = pause()
                    .hold("MouseLeft", press, release)
                    .tap("MouseLeft", 1700);
                let trace = Lesson::build(slug).trace(&script, &["--hz", hz, "--for", "2000"]);
                let shots = trace.iter().filter(|now| now.sounds().contains(&"fire"));
                let late: Vec<bool> = shots.map(|now| now.number("t") > 1700.0).collect();
                assert_eq!(late, [true], "{slug} at {hz} Hz, pressed at {press} ms");
            }
        }
    }
}

#[test]
fn a_first_click_fires_if_the_keyboard_ended_the_pause() {
    let trace = play(&pause().tap("MouseLeft", 1300), &["--for", "1500"]);
    assert_eq!(times_heard(&trace, "fire"), 1);
}

#[test]
fn the_music_starts_again_for_a_new_battle_but_not_after_a_pause() {
    for slug in ["life_cycle", "tank_battle"] {
        let starts = |script: Script| {
            let trace = Lesson::build(slug).trace(&script, &["--for", "2000"]);
            times_heard(&trace, "march")
        };
        assert_eq!(starts(pause()), 1);
        assert_eq!(starts(pause().tap("KeyR", 1500)), 2);
    }
}

#[test]
fn a_pause_stops_the_battle_and_r_makes_a_new_one() {
    let script = pause().hold("KeyW", 700, 1500).tap("KeyR", 1600);
    let trace = play(&script, &["--hz", "10", "--for", "1700"]);
    // It starts at 588, and drives only from the end of the pause.
    let tank_y = |update: usize| trace[update].number("tank.y");
    assert_near(tank_y(9), 588.0, 0.1);
    assert_near(tank_y(15), 488.0, 0.1);
    assert_near(tank_y(16), 588.0, 0.1);
}
