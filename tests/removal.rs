//! Taking the dead out of a list, wrongly and rightly.
//!
//! The first three tests are demonstrations: they show what `Vec` does, and no
//! change to a lesson can fail them. The last one tests the game.

mod support;

use support::{Lesson, Script};

const BOARS: [&str; 3] = ["dead", "alive", "dead"];

#[test]
fn swap_remove_with_an_index_that_always_advances_misses_one() {
    let mut boars = BOARS.to_vec();
    let mut index = 0;
    while index < boars.len() {
        if boars[index] == "dead" {
            boars.swap_remove(index);
        }
        index += 1; // Steps over the one that was just swapped in.
    }
    assert_eq!(boars, ["dead", "alive"]);
}

#[test]
fn swap_remove_works_if_the_index_waits() {
    let mut boars = BOARS.to_vec();
    let mut index = 0;
    while index < boars.len() {
        if boars[index] == "dead" {
            boars.swap_remove(index);
        } else {
            index += 1;
        }
    }
    assert_eq!(boars, ["alive"]);
}

#[test]
fn retain_has_no_index_to_get_wrong() {
    let mut boars = BOARS.to_vec();
    boars.retain(|&boar| boar != "dead");
    assert_eq!(boars, ["alive"]);
}

#[test]
fn in_the_game_each_boar_scores_exactly_once() {
    for lesson in ["sound", "teyvat_survivor"] {
        let script = Script::new().tap("Enter", 0);
        let trace = Lesson::build(lesson).trace(&script, &["--for", "20100"]);
        let end = trace.last().unwrap();
        assert_eq!(end.text("scene"), "game", "in {lesson}");
        // Twelve have come, and each is either still running or worth one point.
        let boars = end.number("score") + end.number("enemies");
        assert_eq!(boars, 12.0, "in {lesson}");
        assert!(end.number("score") >= 8.0, "in {lesson}");
    }
}
