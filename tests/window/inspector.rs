//! F1 to F4.

use image::RgbImage;
use shared::Color;

use crate::harness::{Desktop, Window, picture, wait_until};
use crate::playing::headless_trace;
use crate::support::{Moment, Script, assert_near};

/// Presses keys that end in one step, and returns the game time after it.
fn step_with(game: &Window, keys: &str) -> f64 {
    let before = game.updates();
    game.xdotool(&format!("key {keys}"));
    wait_until("the step", || game.updates() > before);
    game.trace()[before].number("t")
}

#[test]
#[ignore = "needs Xvfb"]
fn f1_opens_and_closes_the_inspector() {
    let desktop = Desktop::new();
    let game = desktop.play("game_loop", "");
    game.point(900, 400);
    let has_graph = |shot: &RgbImage| picture::is(shot, 1200, 70, Color::YELLOW);
    let has_table = |shot: &RgbImage| {
        (20..100).any(|x| (20..100).any(|y| picture::is(shot, x, y, Color::BLUE)))
    };

    game.xdotool("key F1");
    game.wait_to_show("the inspector", |shot| has_graph(shot) && has_table(shot));
    game.xdotool("key F1");
    game.wait_to_show("the game", |shot| !has_graph(shot) && !has_table(shot));
}

#[test]
#[ignore = "needs Xvfb"]
fn f2_pauses_f3_steps_and_f4_goes_back_a_second() {
    let desktop = Desktop::new();
    let game = desktop.play("game_loop", "--hz 50");
    game.wait_state("a second to pass", |now| now.number("t") > 1000.0);
    game.pause();
    let (updates, time) = (game.updates(), game.updates() as f64 * 20.0);

    assert_near(step_with(&game, "F3"), time + 20.0, 0.0);
    assert_near(step_with(&game, "F3"), time + 40.0, 0.0);
    assert_near(step_with(&game, "F4 F3"), time + 60.0 - 1000.0, 0.0);
    assert_eq!(game.updates(), updates + 3);

    game.xdotool("key F2");
    game.wait_updates(10);
}

#[test]
#[ignore = "needs Xvfb"]
fn pause_at_opens_on_that_moment_and_waits() {
    let desktop = Desktop::new();
    let mut command = desktop.lesson("game_loop", "--hz 50 --pause-at 60000");
    let game = Window::open(&desktop, "game_loop", &mut command);
    game.wait_for_pause();
    assert_near(step_with(&game, "F3"), 60_020.0, 0.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_recording_stays_true_after_a_rewind() {
    let desktop = Desktop::new();
    let mut game = desktop.play("teyvat_survivor", "--mute");
    game.xdotool("key Return keydown d");
    game.wait_state("a walk", |now| now.number("player.x") > 700.0);
    // The game goes back to a moment when D was down, but now it is S.
    game.xdotool("keyup d keydown s key F4");
    let is_rewind = |pair: &[Moment]| pair[1].number("t") <= pair[0].number("t");
    wait_until("the rewind", || game.trace().windows(2).any(is_rewind));
    game.wait_updates(10);
    game.xdotool("keyup s");
    game.close();

    let mut kept = game.trace();
    let after = kept.split_off(kept.windows(2).position(is_rewind).unwrap() + 1);
    assert_eq!(after[5].number("player.x"), after[0].number("player.x"));
    kept.retain(|moment| moment.number("t") < after[0].number("t"));
    kept.extend(after);
    assert_eq!(headless_trace("teyvat_survivor", &game.recording()), kept);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lesson_without_rewind_says_so() {
    let desktop = Desktop::new();
    let game = desktop.play("horde", "--mute");
    wait_until("the refusal", || {
        game.xdotool("key F4");
        picture::has_notice(&game.screenshot(), "This lesson cannot be rewound")
    });
    game.wait_updates(2);
    assert!(game.trace().is_sorted_by_key(|moment| moment.number("t")));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_rewind_plays_an_ended_replay_again_until_the_player_takes_over() {
    let desktop = Desktop::new();
    let script = Script::new().click(100, 100, 0);
    std::fs::rename(script.save(), desktop.folder.join("opening.toml")).unwrap();
    let mut command = desktop.lesson("tic_tac_toe", "--replay opening.toml --pause-at 400");
    let game = Window::open(&desktop, "tic_tac_toe", &mut command);
    game.wait_for_pause();

    for (keys, board) in [("F4 F3", "O--------"), ("space F4 F3", "---------")] {
        assert_near(step_with(&game, keys), 16.667, 0.001);
        assert_eq!(game.trace().last().unwrap().text("board"), board, "{keys}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_notice_is_drawn_in_the_pixels_of_the_window_and_not_of_the_canvas() {
    for presenter in ["cpu", "gpu"] {
        let desktop = Desktop::new();
        let game = desktop.play("tic_tac_toe", &format!("--presenter {presenter}"));
        game.pause();
        game.xdotool("windowmove ID 20 20 windowsize ID 1101 803");
        game.wait_to_show("a sharp notice", |shot| {
            shot.width() == 1101 && picture::has_notice(shot, picture::PAUSED)
        });
    }
}
