//! Typed text, the wheel, a gamepad and fullscreen, as the system delivers them.

use std::fs;

use crate::harness::{Desktop, Window, wait_until};
use crate::support::Lesson;

const SAMPLE: &str = "sample_input";

fn on_french_keyboard<'a>(desktop: &'a Desktop, input_method: &str) -> Window<'a> {
    // The first key from xdotool would put the layout back.
    desktop.run("xdotool key shift");
    desktop.run("setxkbmap fr");
    let mut command = desktop.lesson(SAMPLE, "--presenter cpu");
    command.envs([("LANG", "C.UTF-8"), ("XMODIFIERS", input_method)]);
    Window::play(desktop, SAMPLE, &mut command)
}

fn flying(desktop: &Desktop) -> Window<'_> {
    let game = desktop.play(SAMPLE, "--presenter cpu");
    game.xdotool("key Return");
    game.wait_state("the flight", |now| now.text("hint") == "Q: fullscreen");
    game
}

#[test]
#[ignore = "needs Xvfb"]
fn text_follows_the_layout_and_replays() {
    let desktop = Desktop::new();
    let mut game = on_french_keyboard(&desktop, "@im=none");
    game.xdotool("key a z m ctrl+c x BackSpace eacute dead_circumflex e Return");
    let named = game.wait_state("the key's name", |now| now.text("hint") == "A: fullscreen");
    assert_eq!(named.text("name"), "azméê");

    game.close();
    let mut replay = Lesson::build(SAMPLE).headless();
    replay.arg("--trace").arg("--replay").arg(game.recording());
    assert!(Lesson::succeed(&mut replay).unwrap().contains("azméê"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_text_box_takes_text_from_the_input_method() {
    let desktop = Desktop::new();
    let game = on_french_keyboard(&desktop, "@im=local");
    game.xdotool("key a dead_circumflex z m");
    game.wait_state("the name", |now| now.text("name") == "aẑm");
}

#[test]
#[ignore = "needs Xvfb"]
fn backspace_repeats_and_letters_do_not() {
    let desktop = Desktop::new();
    desktop.run("xset r rate 100 50");
    let game = desktop.play(SAMPLE, "--presenter cpu");
    game.xdotool("keydown a");
    game.wait_updates(40);
    game.xdotool("keyup a key b c");
    game.wait_state("three letters", |now| now.text("name") == "abc");
    game.xdotool("keydown BackSpace");
    game.wait_state("no letters", |now| now.text("name").is_empty());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_wheel_turns_and_clicks() {
    let desktop = Desktop::new();
    let game = flying(&desktop);
    game.point(100, 100);
    // A real wheel is an axis. xdotool's is the buttons 4 and 5, and winit counts
    // a notch as each goes down, and another as it comes up.
    game.xdotool("click 4 click 4 click 5 click 2");
    let clicked = game.wait_state("the click", |now| now.number("color") == 1.0);
    assert_eq!(clicked.number("radius"), 70.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn f11_and_the_game_both_switch_fullscreen() {
    let desktop = Desktop::new();
    let game = flying(&desktop);
    let usual = game.screenshot().dimensions();
    for (times, key) in [(1, "F11"), (2, "q")] {
        let has_heard = |news| {
            let recording = fs::read_to_string(game.recording()).unwrap();
            recording.matches(news).count() == times
        };
        game.xdotool(&format!("key {key}"));
        game.wait_to_show("the whole screen", |it| it.dimensions() == (1600, 900));
        wait_until("the game to know", || has_heard("fullscreen = true"));
        game.xdotool("key q");
        game.wait_to_show("the window again", |it| it.dimensions() == usual);
        wait_until("the game to know", || has_heard("fullscreen = false"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_hides_the_pointer_except_in_a_pause() {
    let desktop = Desktop::new();
    let game = flying(&desktop);
    game.point(100, 100);
    let shot = |flags| {
        desktop.run(&format!(
            "maim --format=bmp --geometry=1600x900+0+0 {flags}"
        ))
    };
    // Only a picture of the screen that is taken with the pointer can show it.
    let is_shown = || {
        let [before, with, after] = ["--hidecursor", "", "--hidecursor"].map(shot);
        (before == after).then_some(with != before)
    };
    wait_until("no pointer", || is_shown() == Some(false));
    game.pause();
    wait_until("the pointer", || is_shown() == Some(true));
}

/// umockdev gives the game a Linux input device of our making: two buttons and one stick.
#[test]
#[ignore = "needs Xvfb"]
fn a_gamepad_presses_and_steers() {
    let desktop = Desktop::new();
    let bits = |set: &[usize]| {
        let byte =
            |index: usize| (0..8).map(move |bit| u8::from(set.contains(&(8 * index + bit))) << bit);
        (0..96)
            .map(|index| format!("{:02X}", byte(index).sum::<u8>()))
            .collect::<String>()
    };
    let (south, start) = (0x130, 0x13b);
    // Six numbers, of which only the highest value, 200, is not zero.
    let axis = format!("{:0<16}C8{:0<30}", "", "");
    let answers = format!(
        "EVIOCGID 0 0300010002000100\nEVIOCGBIT(1) 96 {}\nEVIOCGBIT(3) 8 0300000000000000\n\
         EVIOCGABS 0 {axis}\nEVIOCGABS(1) 0 {axis}\n",
        bits(&[south, start])
    );
    // Right and up, with both buttons going up and down, for as long as a test may last.
    let events = (0..600).map(|tick| {
        let (time, down) = (format!("E: {}.{}00000", tick / 10, tick % 10), tick % 2);
        format!(
            "{time} 0001 {start:04x} {down}\n{time} 0001 {south:04x} {down}\n\
             {time} 0003 0000 200\n{time} 0003 0001 0\n{time} 0000 0000 0\n"
        )
    });
    let device = "P: /devices/pad/input/input9/event9\nN: input/event9\n\
        E: DEVNAME=/dev/input/event9\nE: SUBSYSTEM=input\nE: ID_INPUT_JOYSTICK=1\n";
    let files = [
        ("device", device.into()),
        ("ioctl", answers),
        ("events", events.collect()),
    ];
    for (name, text) in files {
        fs::write(desktop.folder.join(name), text).unwrap();
    }

    let mut command = desktop.command("umockdev-run");
    command.args(["-d", "device", "-i", "/dev/input/event9=ioctl"]);
    command.args(["-e", "/dev/input/event9=events", "--"]);
    command.arg(Lesson::build(SAMPLE).program);
    command.args(["--trace", "--presenter=cpu", "--record=sample_input.toml"]);
    let mut game = Window::start(&desktop, SAMPLE, &mut command).found_by("--name Balloon");
    game.wait_state("the top of the sky", |now| {
        now.number("color") > 0.0 && now.number("balloon.y") == 0.0
    });
    game.close();
    let recording = fs::read_to_string(game.recording()).unwrap();
    assert!(
        recording.contains("left_stick = [0.71, -0.71]"),
        "{recording}"
    );
    assert!(recording.contains("release = \"PadSouth\""), "{recording}");
}
