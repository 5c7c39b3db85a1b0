//! Taking the dead out of a list, wrongly and rightly.

mod support;

use support::{Lesson, Script};

const BOARS: [&str; 3] = ["dead", "alive", "dead"];

#[test]
fn swap_remove_with_a_marching_index_leaves_a_corpse() {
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
    let trace = Lesson::build("sound").trace(&Script::new(), &["--for", "20000"]);
    let end = trace.last().unwrap();
    assert_eq!(end.text("scene"), "game");
    // Twelve have come, and each is either still running or worth one point.
    assert_eq!(end.number("score") + end.number("enemies"), 12.0);
    assert!(end.number("score") >= 8.0);
}
