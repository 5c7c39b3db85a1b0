//! The command line that every lesson on the runner shares.

mod support;

use std::fs::{self, File};
use std::io::BufReader;
use std::process::Command;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use support::{Lesson, Script, scratch};

fn trace_of(flags: &[&str]) -> Vec<String> {
    let printed = Lesson::succeed(
        Lesson::build("game_loop")
            .headless()
            .arg("--trace")
            .args(flags),
    );
    printed.unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn a_headless_run_lasts_a_second_unless_told_otherwise() {
    assert_eq!(trace_of(&[]).len(), 60);
    assert_eq!(trace_of(&["--hz", "144"]).len(), 144);
    assert_eq!(trace_of(&["--for", "250"]).len(), 15);
    assert_eq!(trace_of(&["--for", "0"]).len(), 1);
}

#[test]
fn a_trace_has_the_time_the_watch_values_and_the_sounds() {
    let line = &trace_of(&["--hz", "10"])[0];
    assert!(
        line.starts_with(r#"{"t":100,"circle.x":0,"circle.y":0,"#),
        "{line}"
    );
    assert!(line.ends_with(r#","sounds":[]}"#), "{line}");
}

#[test]
fn the_seed_decides_the_game() {
    let game = Lesson::build("sound");
    let play = |seed| game.trace(&Script::new(), &["--for", "10000", "--seed", seed]);
    assert!(play("1") == play("1"));
    assert!(play("1") != play("2"));
}

#[test]
fn a_bad_flag_or_file_gets_one_message_and_status_2() {
    for (flags, cause) in [
        (["--hz", "5"], "10..=1000"),
        (["--for", "soon"], "soon"),
        (["--presenter", "vulkan"], "auto, gpu, cpu"),
        (["--sed", "1"], "--seed"),
        (["--replay", "nowhere.toml"], "nowhere.toml"),
        (["--replay", "LICENSE-MIT"], "LICENSE-MIT"),
        (["--record", "no/such/folder.toml"], "cannot be written"),
        (["--screenshot", "Cargo.toml"], "must end in .png"),
        (["--verdict", "Cargo.toml"], "must end in .json"),
        (["--record", "lessons"], "not a plain file"),
        (["--pause-at", "1e12"], "one day"),
        (["--gif", "no/such/folder.gif"], "cannot be written"),
    ] {
        let output = Lesson::build("game_loop")
            .headless()
            .args(flags)
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{flags:?}: {message}");
        assert!(
            message.starts_with("error: ") && message.contains(cause),
            "{flags:?}: {message}"
        );
    }
}

#[test]
fn a_gif_holds_the_whole_run_at_25_frames_a_second() {
    let file = scratch("gif").join("run.gif");
    let mut game = Lesson::build("game_loop").headless();
    let output = game.args(["--for", "200", "--gif"]).arg(&file).output();
    let progress = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(progress.contains("run.gif: frame 2 of 5"), "{progress}");

    let decoder = GifDecoder::new(BufReader::new(File::open(file).unwrap())).unwrap();
    let frames = decoder.into_frames().collect_frames().unwrap();
    assert_eq!(frames.len(), 5);
    assert!(
        frames[0].buffer() != frames[4].buffer(),
        "the moon should move"
    );
}

#[test]
fn a_game_copied_elsewhere_takes_its_art_and_sound_along() {
    let folder = scratch("游戏 练习");
    let game = Lesson::build("teyvat_survivor").program;
    let moved = folder.join(game.file_name().unwrap());
    fs::hard_link(game, &moved).unwrap();

    let flags = ["--headless", "--screenshot", "标题.png"];
    Lesson::succeed(Command::new(moved).current_dir(&folder).args(flags)).unwrap();
    assert_eq!(
        image::image_dimensions(folder.join("标题.png")).unwrap(),
        (1280, 720)
    );
}
