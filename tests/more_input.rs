//! Typed text, the wheel, key names and gamepads. Each is an event, like a key,
//! so each can be written in a replay and is kept by a recording.

mod support;

use std::fs;

use shared::{Event, Input, Key, Mouse, Pad, Stick, Vec2, key_name, vec2};
use support::{Lesson, Script, assert_near, scratch};

fn input_after(events: impl IntoIterator<Item = Event>) -> Input {
    let mut input = Input::default();
    events.into_iter().for_each(|event| input.apply(event));
    input
}

#[test]
fn a_key_is_a_place_and_text_is_what_is_printed_there() {
    // A French keyboard has A where a US one has Q.
    let input = input_after([Event::Pressed(Key::KeyQ.into()), Event::Typed('a')]);
    assert!(input.is_down(Key::KeyQ));
    assert_eq!(input.typed(), "a");
    assert_eq!(input.key_name(Key::KeyQ), "A");
    assert_eq!(input.key_name(Key::KeyW), "W");
}

#[test]
fn shift_and_the_number_pad_do_not_rename_keys() {
    let input = input_after([
        Event::Pressed(Key::NumpadAdd.into()),
        Event::Typed('+'),
        Event::Pressed(Key::ShiftLeft.into()),
        Event::Pressed(Key::Digit1.into()),
        Event::Typed('!'),
    ]);
    assert_eq!(input.key_name(Key::NumpadAdd), "Numpad Add");
    assert_eq!(input.key_name(Key::Digit1), "1");
}

#[test]
fn keys_and_buttons_have_names_for_players() {
    let keys = [
        Key::Period,
        Key::ArrowUp,
        Key::PageUp,
        Key::F10,
        Key::Numpad5,
    ];
    assert_eq!(
        keys.map(key_name),
        ["Dot (.)", "↑", "Page Up", "F10", "Numpad 5"]
    );
    assert_eq!(key_name(Mouse::Middle), "Middle Mouse");
    assert_eq!(key_name(Pad::LeftBumper), "Pad Left Bumper");
}

#[test]
fn a_text_box_counts_characters_and_obeys_backspace_in_order() {
    let mut input = input_after("\u{8}松鼠x\u{8}é\nabc".chars().map(Event::Typed));
    let mut name = String::new();
    input.type_into(&mut name, 4);
    assert_eq!(name, "松鼠éa");
    assert_eq!(input.typed(), "松鼠xéabc");
}

#[test]
fn the_wheel_adds_up_within_one_update() {
    let mut input = input_after([Event::Wheel(Vec2::Y); 3]);
    assert_eq!(input.wheel(), vec2(0.0, 3.0));
    input.end_update();
    assert_eq!(input.wheel(), Vec2::ZERO);
}

#[test]
fn a_stick_stays_where_it_is_until_it_moves_or_the_focus_goes() {
    let mut input = input_after([Event::StickMoved(1, Stick::Right, Vec2::X)]);
    input.end_update();
    assert_eq!(input.stick(1, Stick::Right), Vec2::X);
    assert_eq!(input.stick(0, Stick::Right), Vec2::ZERO);
    assert_eq!(input.stick(99, Stick::Right), Vec2::ZERO);

    input.apply(Event::Focus(false));
    assert_eq!(input.stick(1, Stick::Right), Vec2::ZERO);
}

#[test]
fn every_kind_of_input_is_played_and_recorded() {
    let script = Script::new()
        .step(0, r#"type = "\"Zoé\\x\b\u007f'""#)
        .tap("PadStart", 100)
        .step(200, "wheel = [0, 1.5], fullscreen = true")
        .tap("MouseMiddle", 300)
        .step(400, r#"press = "PadSouth", pad = 1"#)
        .step(400, "left_stick = [-1, 0], right_stick = [0, 1], pad = 3")
        .step(500, "left_stick = [0.5, 0]")
        .step(1500, "left_stick = [0, 0]");
    let recording = scratch("every_kind").join("run.toml");
    let game = Lesson::build("sample_input");
    let played = game.trace(&script, &["--record", recording.to_str().unwrap()]);

    let end = played.last().unwrap();
    assert_eq!(end.text("name"), "\"Zoé\\'");
    assert_eq!((end.number("radius"), end.number("color")), (67.5, 1.0));
    assert_near(end.number("balloon.x"), 420.0, 0.1);

    let again = recording.with_file_name("again.toml");
    let mut replay = game.headless();
    replay
        .arg("--replay")
        .arg(&recording)
        .arg("--record")
        .arg(&again);
    Lesson::succeed(&mut replay).unwrap();
    let text = fs::read_to_string(recording).unwrap();
    assert_eq!(text, fs::read_to_string(again).unwrap());
    for step in [
        "\"PadSouth\", pad = 1",
        "right_stick = [0, 1], pad = 3",
        "fullscreen = true",
    ] {
        assert!(text.contains(step), "{text}");
    }
}

#[test]
fn a_bad_step_is_refused_with_its_cause() {
    for (step, cause) in [
        ("left_stick = [2, 0]", "two numbers from -1 to 1"),
        ("right_stick = [nan, 0]", "two numbers from -1 to 1"),
        ("wheel = [1]", "is not a turn"),
        (r#"press = "PadSouth", pad = 4"#, "is not from 0 to 3"),
        (r#"press = "PadA""#, "no key called \"PadA\""),
    ] {
        let mut game = Lesson::build("sample_input").headless();
        game.arg("--replay").arg(Script::new().step(0, step).save());
        let refusal = Lesson::succeed(&mut game).unwrap_err();
        assert!(
            refusal.contains("step 1") && refusal.contains(cause),
            "{refusal}"
        );
    }
}
