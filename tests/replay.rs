//! Replays: when steps apply, what a failure says, and what a recording keeps.

mod support;

use std::fs;
use std::io::Read;
use std::process::Stdio;

use support::{Lesson, Script, scratch};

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
        ("above = 300", "above 300"),
        ("above = 0, below = 300", "below 300"),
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
    let (status, message) = play("enormous", vec![b' '; 33 << 20]);
    assert!(
        status == 2 && message.contains("limit of 32 MB"),
        "{message}"
    );
}

#[test]
fn a_recording_plays_back_exactly() {
    let game = Lesson::build("teyvat_survivor");
    let recording = scratch("recording").join("run.toml");
    let script = Script::new()
        .mash(&["KeyW", "KeyD", "Enter"], 1, 0, 5000)
        .save();
    let mut first = game.headless();
    first
        .args([
            "--trace", "--seed", "9", "--hz", "144", "--for", "8000", "--replay",
        ])
        .arg(script);
    let mut second = game.headless();
    second.args(["--trace", "--replay"]).arg(&recording);

    let original = Lesson::succeed(first.arg("--record").arg(&recording)).unwrap();
    assert_eq!(original.lines().count(), 8 * 144);
    assert!(Lesson::succeed(&mut second).unwrap() == original);
}

#[test]
fn recording_replaces_a_recording_but_never_a_file_that_was_edited() {
    let file = scratch("precious").join("run.toml");
    let record = || {
        Lesson::succeed(
            Lesson::build("game_loop")
                .headless()
                .arg("--record")
                .arg(&file),
        )
    };
    assert!(record().is_ok() && record().is_ok());

    let edited = fs::read_to_string(&file).unwrap() + "# An hour's work.\n";
    fs::write(&file, &edited).unwrap();
    assert!(record().unwrap_err().contains("not an untouched recording"));
    assert_eq!(fs::read_to_string(&file).unwrap(), edited);
}

#[test]
fn recording_spares_a_file_that_was_edited_while_the_game_ran() {
    let file = scratch("edited_meanwhile").join("run.toml");
    let mut game = Lesson::build("game_loop")
        .headless()
        .args(["--trace", "--for", "600000", "--record"])
        .arg(&file)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The trace is longer than a pipe holds, so the game waits for us to read the rest.
    let trace = game.stdout.as_mut().unwrap();
    trace.read_exact(&mut [0]).unwrap();
    fs::write(&file, "# An hour's work.\n").unwrap();

    let output = game.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(fs::read_to_string(&file).unwrap(), "# An hour's work.\n");
}
