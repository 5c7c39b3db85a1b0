//! The real save, which only live play touches.

use std::fs;

use crate::harness::{Desktop, Window, wait_until};

const SAMPLE: &str = "sample_saving";
const FILE: &str = ".local/share/frame-by-frame/save-sample_saving.json";

fn saved(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.folder.join(FILE)).unwrap_or_default()
}

fn play_a_round(game: &Window, table: &str) {
    game.xdotool("key space");
    game.wait_state("the round's end", |now| now.text("best") == table);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_score_survives_a_kill_and_a_new_name_for_the_program() {
    let desktop = Desktop::new();
    let game = desktop.play(SAMPLE, "--presenter cpu");
    play_a_round(&game, "[1]");
    drop(game);

    let download = desktop.folder.join("tapper (1)");
    std::os::unix::fs::symlink(desktop.lesson(SAMPLE, "").get_program(), &download).unwrap();
    let game = Window::play(&desktop, SAMPLE, desktop.command(download).arg("--trace"));
    assert_eq!(game.trace()[0].text("best"), "[1]");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_rewind_takes_a_score_back_and_never_saves_it_twice() {
    let desktop = Desktop::new();
    let mut game = desktop.play(SAMPLE, "--presenter cpu --hz 10");
    play_a_round(&game, "[1]");
    game.pause();
    let trace = game.trace();
    let since = trace.iter().filter(|it| it.text("best") == "[1]").count();
    game.xdotool(&format!("key {}", "F4 ".repeat(since.div_ceil(10))));
    wait_until("the score to go", || {
        saved(&desktop).contains(r#""values":{}"#)
    });

    game.xdotool("key F2");
    game.wait_updates(45);
    game.xdotool("key F4 F4");
    game.wait_updates(2);
    game.close();
    assert!(
        saved(&desktop).contains(r#""best":[1]}"#),
        "{}",
        saved(&desktop)
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_replay_neither_reads_nor_writes_the_real_save() {
    let desktop = Desktop::new();
    let file = desktop.folder.join(FILE);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let real = r#"{"format":1,"values":{"best":[9]}}"#;
    fs::write(file, real).unwrap();
    fs::write(desktop.folder.join("none.toml"), "steps = []").unwrap();

    let mut game = desktop.play(SAMPLE, "--presenter cpu --replay none.toml");
    play_a_round(&game, "[1]");
    game.close();
    let headless = desktop.lesson(SAMPLE, "--headless").output().unwrap();
    assert!(String::from_utf8_lossy(&headless.stdout).contains(r#""best":"[]""#));
    assert_eq!(saved(&desktop), real);
}

#[test]
#[ignore = "needs Xvfb"]
fn what_another_window_saved_meanwhile_is_kept() {
    let desktop = Desktop::new();
    let game = desktop.play(SAMPLE, "--presenter cpu --save both.json");
    let file = desktop.folder.join("both.json");
    fs::write(&file, r#"{"format":1,"values":{"volume":3}}"#).unwrap();
    play_a_round(&game, "[1]");
    let both = r#"{"format":1,"values":{"best":[1],"volume":3}}"#;
    assert_eq!(fs::read_to_string(file).unwrap(), both);
}
