//! The toys that leak on purpose stay within their limits, whatever is pressed,
//! and a toy that refuses a key says so.

mod support;

use support::{Lesson, Script, scratch};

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

/// Types these letters, and returns the part of the picture that has the caption.
fn caption_after(lesson: &str, letters: &str) -> Vec<u8> {
    let mut script = Script::new();
    for (letter, at) in letters.chars().zip((0..).step_by(100)) {
        script = script.hold(&format!("Key{letter}"), at, at + 50);
    }
    let file = scratch(&format!("{lesson}_{letters}")).join("last.png");
    Lesson::build(lesson).trace(&script, &["--screenshot", file.to_str().unwrap()]);
    let picture = image::open(file).unwrap();
    picture.crop_imm(60, 95, 840, 45).into_bytes()
}

#[test]
fn a_refused_key_changes_the_caption() {
    for (lesson, up_to_the_limit, refused) in [
        ("raii", "NML".repeat(6), "L"),
        ("rc_and_weak", "S".repeat(6), "S"),
        ("rc_and_weak", "WCCC".to_owned(), "C"),
        ("rc_and_weak", "WD".to_owned(), "C"),
        ("clone_and_singleton", "H".repeat(5), "H"),
    ] {
        let before = caption_after(lesson, &up_to_the_limit);
        let after = caption_after(lesson, &format!("{up_to_the_limit}{refused}"));
        assert!(before != after, "{lesson} refuses {refused} in silence");
    }
}
