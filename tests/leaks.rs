//! The toys that leak on purpose stay within their rations, whatever is pressed.

mod support;

use support::{Lesson, Script};

/// The highest that a watch value gets in a minute of random keys.
fn peak(lesson: &str, keys: &[&str], name: &str) -> f64 {
    let script = Script::new().mash(keys, 7, 0, 60_000);
    let trace = Lesson::build(lesson).trace(&script, &["--hz", "10"]);
    let values = trace.iter().map(|moment| moment.number(name));
    values.fold(0.0, f64::max)
}

#[test]
fn six_boars_at_most_are_forgotten() {
    let keys = ["KeyN", "KeyM", "KeyD", "KeyL"];
    assert_eq!(peak("raii", &keys, "leaked"), 6.0);
}

#[test]
fn six_pairs_at_most_leak_beside_the_one_that_is_held() {
    let keys = ["KeyW", "KeyS", "KeyC", "KeyD"];
    assert_eq!(peak("rc_and_weak", &keys, "alive"), 14.0);
}
