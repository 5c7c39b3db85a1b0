//! One container for any actor, and a refactoring that changes nothing.

#![allow(dead_code)]

mod support;

#[path = "../lessons/62_group/foe.rs"]
mod foe;
#[path = "../lessons/62_group/group.rs"]
mod group;
#[path = "../lessons/62_group/kind.rs"]
mod kind;

#[path = "plane_war_rules/groups.rs"]
mod groups;

use shared::Rect;

use support::{Lesson, Script, scratch};

/// The modules above expect this of their `main.rs`.
const SCREEN: Rect = Rect::new(0.0, 0.0, 380.0, 550.0);

#[test]
fn the_game_plays_and_looks_the_same_with_groups_as_with_plain_lists() {
    let arrows = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
    let games = ["hits", "group"].map(Lesson::build);
    let picture = scratch("same_game").join("last.png");
    for seed in 1..=3 {
        let replay = Script::new().mash(&arrows, seed, 0, 20_000).save();
        let [(old_trace, old_picture), (new_trace, new_picture)] = games.each_ref().map(|game| {
            let mut command = game.headless();
            command.args(["--trace", "--seed", &seed.to_string()]);
            command.arg("--replay").arg(&replay);
            command.arg("--screenshot").arg(&picture);
            let trace = Lesson::succeed(&mut command).unwrap();
            (trace, image::open(&picture).unwrap())
        });
        assert!(old_trace.contains("\"hit\""), "seed {seed} tries no hit");
        assert_eq!(old_trace.lines().count(), new_trace.lines().count());
        for (old, new) in old_trace.lines().zip(new_trace.lines()) {
            assert_eq!(old, new, "with seed {seed}");
        }
        assert!(old_picture == new_picture, "seed {seed} looks different");
    }
}
