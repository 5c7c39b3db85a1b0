//! Replays: when steps apply, and what a failure says.

mod support;

use std::fs::{self, File};

use serde_json::{Value, json};
use support::{Lesson, Moment, Script, scratch};

/// Plays a replay in the game-loop lesson; gives the exit status and the complaint.
fn play(name: &str, replay: impl AsRef<[u8]>) -> (i32, String) {
    let file = scratch(name).join("mine.toml");
    fs::write(&file, replay).unwrap();
    let output = Lesson::build("game_loop")
        .headless()
        .arg("--replay")
        .arg(file)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// A replay that moves the mouse to x = 300, and then has this step.
fn with_step(step: &str) -> String {
    format!("steps = [\n  {{ at = 0, mouse = [300, 200] }},\n  {{ {step} }},\n]\n")
}

#[test]
fn the_circle_goes_where_the_mouse_went() {
    let script = Script::new().step(0, "mouse = [300, 200]");
    let trace = Lesson::build("game_loop").trace(&script, &[]);
    assert_eq!(trace[0].number("circle.x"), 300.0);
    assert_eq!(trace[0].number("circle.y"), 200.0);
}

#[test]
fn a_step_waits_for_the_first_update_that_starts_at_or_after_it() {
    // At 60 Hz, updates start at 0, 16.7, 33.3 and 50 ms.
    for (at, update) in [(0, 0), (1, 1), (16, 1), (17, 2), (50, 3), (51, 4)] {
        let script = Script::new().step(at, "mouse = [5, 5]");
        let trace = Lesson::build("game_loop").trace(&script, &[]);
        let first = trace
            .iter()
            .position(|moment| moment.number("circle.x") == 5.0);
        assert_eq!(first, Some(update), "at = {at}");
    }
}

#[test]
fn expectations_that_hold_say_nothing() {
    for test in [
        "is = 300",
        "is = 305, within = 5",
        "above = 299, below = 301",
    ] {
        let replay = with_step(&format!("at = 50, expect = \"circle.x\", {test}"));
        assert_eq!(play("holds", replay), (0, String::new()), "{test}");
    }
}

#[test]
fn a_failed_expectation_says_what_was_expected_and_what_happened() {
    for (test, wanted) in [
        ("is = 560, within = 7", "560 (within 7)"),
        ("is = \"300\"", "\"300\""),
        ("above = 300", "greater than 300"),
        ("above = 0, below = 300", "less than 300"),
    ] {
        let (status, message) = play(
            "fails",
            with_step(&format!("at = 50, expect = \"circle.x\", {test}")),
        );
        let sentence = format!(
            "mine.toml, step 2 (at 50 ms): expected circle.x to be {wanted}, but it was 300"
        );
        assert!(
            status == 1 && message.contains(&sentence),
            "{status}: {message}"
        );
    }
    assert_eq!(play("fails", with_step("at = 50, heard = \"hit\"")).0, 1);
}

#[test]
fn a_sound_can_be_counted() {
    let expect_clicks = |times: u32| {
        let script = Script::new()
            .tap("KeyN", 0)
            .tap("KeyN", 500)
            .step(900, &format!("heard = \"click\", times = {times}"));
        let mut game = Lesson::build("raii").headless();
        Lesson::succeed(game.arg("--replay").arg(script.save()))
    };
    assert!(expect_clicks(2).is_ok());
    for wrong in [1, 3] {
        let complaint = format!("to be {wrong}, but it was 2");
        assert!(expect_clicks(wrong).unwrap_err().contains(&complaint));
    }
}

#[test]
fn a_mistake_is_reported_with_its_file_its_step_and_its_word() {
    for (step, word) in [
        ("at = 5, press = \"KeyWW\"", "KeyWW"),
        ("at = 5, pres = \"KeyW\"", "pres"),
        ("at = 5, expect = \"circle.z\", is = 1", "circle.z"),
        ("at = 5, expect = \"circle.x\"", "needs is"),
        ("at = 5, is = 3", "need expect"),
        ("at = 5, times = 1", "times needs"),
        ("at = 5, heard = \"hit\", times = 0", "times needs"),
        ("at = 5, mouse = [1]", "mouse"),
        ("at = 5, mouse = [nan, 1]", "mouse"),
        ("at = -5, focus = true", "-5"),
        ("at = 99999999999, focus = true", "one day"),
        ("focus = true", "at"),
        ("at = 5", "does nothing"),
    ] {
        let (status, message) = play("mistake", with_step(step));
        let named = message.contains("mine.toml, step 2") && message.contains(word);
        assert!(status == 2 && named, "{step} gave {status}: {message}");
    }
}

#[test]
fn a_replay_saved_by_notepad_works() {
    let text = with_step("at = 50, expect = \"circle.x\", is = 300").replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let utf_16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(play("notepad", marked), (0, String::new()));
    assert_eq!(play("notepad", utf_16), (0, String::new()));
}

#[test]
fn an_enormous_replay_is_refused_unread() {
    let file = scratch("enormous").join("mine.toml");
    File::create(&file).unwrap().set_len(257 << 20).unwrap();
    let mut game = Lesson::build("game_loop").headless();
    let message = Lesson::succeed(game.arg("--replay").arg(&file)).unwrap_err();
    fs::remove_file(file).unwrap();
    assert!(message.contains("limit of 256 MB"), "{message}");
}

#[test]
fn a_time_copied_from_a_trace_means_that_line_of_it() {
    let trace = Lesson::build("game_loop").trace(&Script::new(), &["--for", "100.5"]);
    assert_eq!(trace.len(), 7);
    let expect = |moment: &Moment| {
        let (at, x) = (moment.number("t"), moment.number("moon.angle"));
        format!("{{ at = {at}, expect = \"moon.angle\", is = {x} }},\n")
    };
    let steps: String = trace.iter().map(expect).collect();
    assert!(steps.contains("at = 16.667,"), "{steps}");
    let replay = format!("steps = [{{ at = 0.5, focus = true }}, {steps}]");
    assert_eq!(play("copied", replay), (0, String::new()));
}

#[test]
fn a_step_that_releases_and_presses_a_key_is_always_a_press() {
    let both = "release = \"Space\", press = \"Space\"";
    let boars = |script: Script| {
        let trace = Lesson::build("atlas_flyweight").trace(&script, &["--for", "500"]);
        trace.last().unwrap().number("sprites")
    };
    let two_presses = boars(Script::new().tap("Space", 0).tap("Space", 100));
    assert!(two_presses > boars(Script::new().tap("Space", 0)));
    assert_eq!(
        boars(Script::new().step(0, both).step(100, both)),
        two_presses
    );
    let held = Script::new().step(0, "press = \"Space\"");
    assert_eq!(boars(held.step(100, both)), two_presses);
}

#[test]
fn a_character_that_only_looks_right_is_named() {
    for (step, cause) in [
        ("at = 5,\u{a0}press = \"KeyW\"", "a non-breaking space"),
        ("at = 5, press = “KeyW”", "a curly quote"),
        ("at = 5, press = \"KeyW”", "a curly quote"),
        ("at = 5，press = \"KeyW\"", "a full-width mark"),
        ("at = 5, mouse = [−1, 2]", "a long dash"),
    ] {
        let (status, message) = play("lookalike", with_step(step));
        let named = message.contains(&format!("mine.toml: line 3: there is {cause}"));
        assert!(status == 2 && named, "{step} gave {status}: {message}");
    }
    let in_a_comment = format!("# “Quoted”\n{}", with_step("at = 5, focus = true"));
    assert_eq!(play("lookalike", in_a_comment), (0, String::new()));
}

#[test]
fn a_long_replay_is_read_like_a_short_one() {
    let long = |last: &str| {
        let filler = "  { at = 0, mouse = [300, 200] }, # },\n".repeat(9000);
        format!("seed = 1\nsteps = [\n{filler}  {last},\n]\nhz = 10\n")
    };
    // It fails, and says where the moon is, which depends on the rate.
    let at_10_hz = "{ at = 101, expect = \"moon.angle\", is = 300, within = 0 }";
    let (_, short) = play(
        "long",
        format!("hz = 10\nsteps = [{{ at = 0, mouse = [300, 200] }}, {at_10_hz}]"),
    );
    let (status, message) = play("long", long(at_10_hz));
    assert_eq!((status, message), (1, short.replace("step 2", "step 9001")));

    let (status, message) = play("long", long("{ at = 5 focus = true }"));
    assert!(status == 2 && message.contains("line 9003"), "{message}");
}

#[test]
fn a_watch_value_of_another_scene_is_a_failed_expectation() {
    let script = Script::new().step(100, "expect = \"p1.x\", is = 1");
    let mut game = Lesson::build("plant_brawler").headless();
    let output = game.arg("--replay").arg(script.save()).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("the current scene, \"menu\""), "{message}");
}

#[test]
fn the_verdict_is_there_as_data() {
    let verdict = |step: &str| {
        let file = scratch("verdict").join("verdict.json");
        let replay = Script::new().step(50, step).save();
        let mut game = Lesson::build("game_loop").headless();
        game.args(["--hz", "144", "--replay"]).arg(replay);
        game.arg("--verdict").arg(&file).output().unwrap();
        serde_json::from_slice::<Value>(&fs::read(file).unwrap()).unwrap()
    };
    assert_eq!(
        verdict("expect = \"circle.x\", is = 0"),
        json!({ "outcome": "passed", "seed": 0, "hz": 144, "expectations": 1 })
    );
    assert_eq!(
        verdict("expect = \"circle.x\", is = 1"),
        json!({
            "outcome": "failed", "seed": 0, "hz": 144, "expectations": 1,
            "step": 1, "at": 50, "message": "expected circle.x to be 1, but it was 0",
        })
    );
    let error = verdict("press = \"KeyWW\"");
    assert_eq!(error["outcome"], "error");
    assert!(error["message"].as_str().unwrap().contains("KeyWW"));
}
