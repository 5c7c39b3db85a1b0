//! Whole games on each presenter, and replays into and out of the window.

use crate::harness::{Desktop, picture};
use crate::support::{Lesson, Moment, Script};

/// The size of the strip that says "Paused", generously.
const NOTICE_PIXELS: usize = 300 * 44;

/// The trace of a replay with no window.
pub fn headless_trace(slug: &str, replay: &std::path::Path) -> Vec<Moment> {
    let mut command = Lesson::build(slug).headless();
    let trace = Lesson::succeed(command.arg("--trace").arg("--replay").arg(replay));
    trace.unwrap().lines().map(Moment::parse).collect()
}

fn win_tic_tac_toe(presenter: &str) {
    let desktop = Desktop::new();
    let mut game = desktop.play("tic_tac_toe", &format!("--presenter {presenter}"));
    let mut script = Script::new();
    for (x, y) in [(100, 100), (300, 100), (300, 300), (500, 100), (500, 500)] {
        game.click(x, y);
        script = script.click(x as i32, y as i32, 0);
    }
    let won = game.wait_state("a win", |now| now.text("result") == "O");
    assert_eq!(won.text("board"), "OXX-O---O");
    let expected = picture::headless("tic_tac_toe", &script.save());
    game.wait_to_show("the win", |shot| picture::differing(shot, &expected) == 0);

    game.xdotool("key r");
    game.wait_state("a new game", |now| now.text("board") == "---------");
    game.close();
    assert_eq!(game.stderr(), "");
}

fn play_survivor(presenter: &str) {
    let desktop = Desktop::new();
    let flags = format!("--mute --presenter {presenter}");
    let mut game = desktop.play("teyvat_survivor", &flags);
    game.click(640, 467);
    game.wait_state("the game", |now| now.text("scene") == "game");
    game.xdotool("keydown d keydown Down");
    game.wait_state("the player to walk", |now| {
        now.number("player.x") > 300.0 && now.number("player.y") > 300.0
    });
    game.xdotool("keyup d keyup Down");
    game.wait_state("a boar", |now| now.number("enemies") > 0.0);
    let shot = game.pause();
    game.close();

    // The seed was random, so only a true recording gives all this again.
    let recording = game.recording();
    assert_eq!(headless_trace("teyvat_survivor", &recording), game.trace());
    let expected = picture::headless("teyvat_survivor", &recording);
    assert!(picture::differing(&shot, &expected) < NOTICE_PIXELS);
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_win_tic_tac_toe_on_the_cpu() {
    win_tic_tac_toe("cpu");
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_win_tic_tac_toe_on_the_gpu() {
    win_tic_tac_toe("gpu");
}

#[test]
#[ignore = "needs Xvfb"]
fn survivor_plays_and_replays_on_the_cpu() {
    play_survivor("cpu");
}

#[test]
#[ignore = "needs Xvfb"]
fn survivor_plays_and_replays_on_the_gpu() {
    play_survivor("gpu");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_quit_button_ends_the_program() {
    let desktop = Desktop::new();
    let mut game = desktop.play("teyvat_survivor", "--mute");
    game.click(640, 587);
    game.wait_to_end();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_player_takes_over_when_a_replay_ends() {
    let desktop = Desktop::new();
    // It ends with the button down, which must not swallow the first real click.
    let script = Script::new()
        .click(100, 100, 0)
        .step(300, "mouse = [300, 100], press = \"MouseLeft\"");
    std::fs::rename(script.save(), desktop.folder.join("opening.toml")).unwrap();
    let mut game = desktop.play("tic_tac_toe", "--replay opening.toml");
    game.wait_state("the replay", |now| now.text("board") == "OX-------");

    game.click(300, 300);
    game.wait_state("our move", |now| now.text("board") == "OX--O----");
    game.close();
    let replayed = headless_trace("tic_tac_toe", &game.recording());
    assert_eq!(replayed, game.trace());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_recording_outlives_a_signal_and_a_lost_display() {
    // Ctrl+C is not here, because a job that a script starts in the background ignores it.
    for ending in ["TERM", "KILL", "display"] {
        let desktop = Desktop::new();
        let mut game = desktop.play("player", "");
        game.xdotool("keydown d");
        game.wait_state("a walk", |now| now.number("player.x") > 220.0);
        match ending {
            "display" => game.xdotool("windowkill ID"),
            signal => game.signal(signal),
        }
        assert!(!game.wait_for_status().success(), "{ending}");
        let recorded = headless_trace("player", &game.recording());
        assert!(recorded.starts_with(&game.trace()), "{ending}");
    }
}
