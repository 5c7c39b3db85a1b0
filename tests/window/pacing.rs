//! Real time against game time. A busy machine can only slow a game down, so
//! these tests put limits on how much it does, and none on how little.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::harness::{Desktop, Window};

/// How many frames were drawn, from what `--timings` printed.
fn frames(game: &Window) -> usize {
    let report = game.stderr();
    let count = report.split([' ', '=']).nth(1).expect("a report");
    count.parse().unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stall_is_forgotten_and_not_caught_up() {
    let desktop = Desktop::new();
    let mut command = desktop.lesson("game_loop", "--presenter cpu");
    let start = Instant::now();
    let mut game = Window::play(&desktop, "game_loop", &mut command);
    game.signal("STOP");
    sleep(Duration::from_secs(3));
    game.signal("CONT");
    game.wait_updates(10);
    game.close();

    let played = game.updates() as f64 / 60.0;
    assert!(played < start.elapsed().as_secs_f64() - 2.8);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_minimised_game_goes_on_but_is_not_drawn() {
    let desktop = Desktop::new();
    let mut game = desktop.play("tic_tac_toe", "--timings");
    game.xdotool("windowminimize --sync ID");
    game.wait_updates(90);
    game.close();
    assert!(frames(&game) + 70 < game.updates());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_that_is_idle_paused_or_minimised_does_not_fill_a_core() {
    let desktop = Desktop::new();
    let game = desktop.play("tic_tac_toe", "");
    for change in ["getactivewindow", "key F2", "windowminimize --sync ID"] {
        game.xdotool(change);
        let (start, used) = (Instant::now(), game.processor_time());
        sleep(Duration::from_secs(1));
        let share = (game.processor_time() - used).div_duration_f64(start.elapsed());
        assert!(share < 0.5, "{share} of a core after `{change}`");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn no_display_speeds_the_game_up_or_gets_frames_it_cannot_show() {
    let desktop = Desktop::with_screen(1000, 1000);
    for refresh in [30, 60, 144] {
        // A million pixels a frame, so the megahertz are the frames a second.
        let timing = "1000 1000 1000 1000";
        desktop.run(&format!(
            "xrandr --newmode at{refresh} {refresh} {timing} {timing}"
        ));
        desktop.run(&format!("xrandr --addmode screen at{refresh}"));
        desktop.run(&format!("xrandr --output screen --mode at{refresh}"));

        let mut command = desktop.lesson("tic_tac_toe", "--presenter cpu --timings");
        let start = Instant::now();
        let mut game = Window::play(&desktop, "tic_tac_toe", &mut command);
        game.wait_updates(60);
        game.close();
        assert!(game.updates() as f64 <= start.elapsed().as_secs_f64() * 60.0);
        // The desktop asks for a few of its own, as the window appears.
        assert!(frames(&game) <= game.updates() * refresh.min(60) / 60 + 5);
    }
}
