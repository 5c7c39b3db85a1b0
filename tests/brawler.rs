//! Plant Brawler as a whole, played through its keys.

mod support;

use support::{Lesson, Moment, Script, assert_near};

/// Each platform's left end, right end and height.
const LINES: [(f64, f64, f64); 4] = [
    (152.0, 1128.0, 515.0),
    (215.0, 383.0, 379.0),
    (895.0, 1063.0, 379.0),
    (555.0, 723.0, 244.0),
];

/// Leaves the menu, taps these keys in the selector, and starts the match.
fn start(picks: &[&str]) -> Script {
    let script = Script::new().tap("Space", 0);
    let script = picks
        .iter()
        .fold(script, |script, key| script.tap(key, 200));
    script.tap("Enter", 400)
}

/// Runs both fighters down to the island, 225 px apart, by 2.5 s.
fn meet(picks: &[&str]) -> Script {
    start(picks)
        .hold("KeyD", 1500, 2000)
        .hold("ArrowLeft", 1500, 2000)
}

/// The moments of a script that are spent in the arena.
fn play(script: &Script, hz: u32, ms: u32) -> Vec<Moment> {
    let flags = ["--hz", &hz.to_string(), "--for", &ms.to_string()];
    let mut moments = Lesson::build("plant_brawler").trace(script, &flags);
    moments.retain(|moment| moment.text("scene") == "game");
    moments
}

fn shake(moment: &Moment) -> f64 {
    moment.number("camera.x").hypot(moment.number("camera.y"))
}

fn heard(moments: &[Moment], sound: &str) -> usize {
    moments
        .iter()
        .filter(|moment| moment.sounds().contains(&sound))
        .count()
}

#[test]
fn jump_height_run_distance_and_damage_agree_at_every_rate() {
    let script = meet(&[])
        .tap("KeyF", 2500)
        .tap("Period", 2500)
        .tap("KeyW", 3500);
    for hz in [30, 60, 144, 240] {
        let moments = play(&script, hz, 4200);
        let jump = moments.iter().filter(|moment| moment.number("t") > 3500.0);
        let top = jump
            .map(|moment| moment.number("p1.y"))
            .fold(419.0, f64::min);
        let last = moments.last().unwrap();
        assert_near(419.0 - top, 225.8, 0.2);
        assert_near(last.number("p1.x") - 200.0, 275.0, 0.05);
        assert_eq!([last.number("p1.hp"), last.number("p2.hp")], [80.0, 90.0]);
    }
}

#[test]
fn the_big_suns_shake_stays_in_its_disc_and_outlasts_a_volleys() {
    let script = meet(&[])
        .hold("KeyF", 2500, 5900)
        .hold("Period", 2500, 4900)
        .tap("Slash", 6000)
        .tap("KeyG", 8000);
    let moments = play(&script, 60, 9500);
    let hit = moments
        .iter()
        .position(|moment| moment.sounds().contains(&"big_sun_explode"));
    let (before, after) = moments.split_at(hit.unwrap());
    let strongest = |moments: &[Moment]| moments.iter().map(shake).fold(0.0, f64::max);

    assert!((4.0..=5.0).contains(&strongest(before)));
    assert!(strongest(after) <= 20.0);
    // By now, two more peas have each asked for a shake of 5.
    assert!(strongest(&after[13..20]) > 10.0);
    assert!(strongest(&after[22..]) <= 5.0);
}

#[test]
fn the_loser_is_thrown_away_from_the_hit_and_falls_through_the_island() {
    let moments = play(&meet(&[]).hold("Period", 2500, 7000), 60, 11_500);
    let out = moments
        .iter()
        .position(|moment| moment.number("p1.hp") == 0.0)
        .unwrap();
    let [start, half_a_second_on] = [&moments[out], &moments[out + 30]];
    let moved = |name| half_a_second_on.number(name) - start.number(name);
    assert_near(moved("p1.x"), -175.0, 0.1);
    assert_near(moved("p1.y"), -300.0, 0.1);
    assert!(moments.last().unwrap().number("p1.y") > 720.0);
    assert_eq!(
        [heard(&moments, "knock_out"), heard(&moments, "win")],
        [1, 1]
    );
    // Half a second in, 2.5 s still, and half a second out.
    assert_eq!(moments.len() - out, 210);
}

#[test]
fn a_second_match_is_just_like_the_first() {
    let fight = |script: Script, at: u64| {
        let script = script
            .hold("KeyF", at + 600, at + 4000)
            .tap("KeyG", at + 5500);
        script.hold("ArrowRight", at + 6500, at + 7000)
    };
    let script = fight(start(&[]), 400)
        .tap("Space", 12_000)
        .tap("Enter", 12_400);
    let moments = play(&fight(script, 12_400), 60, 23_900);
    let (first, second) = moments.split_at(moments.len() / 2);
    assert_eq!(first.last().unwrap().text("winner"), "p1");
    for (then, now) in first.iter().zip(second) {
        for name in [
            "p1.x",
            "p1.y",
            "p1.energy",
            "p2.y",
            "p2.hp",
            "p2.particles",
            "bullets",
        ] {
            assert_eq!(then.number(name), now.number(name), "{name} in {now:?}");
        }
    }
}

#[test]
fn mashing_both_players_keys_for_minutes_breaks_no_rule() {
    // Mashers mostly run off the stage, so some rounds do without running.
    let fighting = ["KeyW", "KeyF", "KeyG", "ArrowUp", "Period", "Slash"];
    let all = [
        &fighting[..],
        &["KeyA", "KeyD", "ArrowLeft", "ArrowRight", "Enter"],
    ]
    .concat();
    let pairings: [&[&str]; 4] = [&[], &["KeyD"], &["ArrowRight"], &["KeyD", "ArrowRight"]];
    let mut everything = Vec::new();
    for (seed, (picks, hz)) in (0..).zip(pairings.into_iter().zip([60, 30, 10, 30])) {
        let script = meet(picks).mash(&fighting, seed, 2500, 20_000);
        let moments = play(&script.mash(&all, seed, 20_000, 75_000), hz, 75_000);
        for pair in moments.windows(2) {
            check_fighter("p1", &pair[0], &pair[1]);
            check_fighter("p2", &pair[0], &pair[1]);
            assert!(pair[1].number("bullets") <= 24.0, "{:?}", pair[1]);
        }
        everything.extend(moments);
    }
    for sound in ["pea_special", "sun_special", "knock_out"] {
        assert!(
            heard(&everything, sound) > 0,
            "the mashing never led to {sound}"
        );
    }
}

fn check_fighter(player: &str, before: &Moment, after: &Moment) {
    let value = |moment: &Moment, name| moment.number(&format!("{player}.{name}"));
    assert!((0.0..=100.0).contains(&value(after, "hp")), "{after:?}");
    assert!((0.0..=100.0).contains(&value(after, "energy")), "{after:?}");
    assert!(value(after, "particles") <= 12.0, "{after:?}");

    let x = value(after, "x");
    let feet = [before, after].map(|moment| value(moment, "y") + 96.0);
    for (left, right, y) in LINES {
        let crossed = feet[0] <= y && y < feet[1] && x < right && left < x + 96.0;
        assert!(
            !crossed || value(before, "hp") == 0.0,
            "{before:?} to {after:?}"
        );
    }
}
