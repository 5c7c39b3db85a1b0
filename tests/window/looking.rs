//! A replay that looks at the picture sees the same in a window as headless.

use crate::harness::{Desktop, Window, wait_until};
use crate::support::{Lesson, Script};

#[test]
#[ignore = "needs Xvfb"]
fn neither_the_inspector_nor_a_rewind_changes_what_a_replay_sees() {
    // The last step fails, and so tells the mean colour of the corner that the inspector covers.
    let corner = "look = [200, 200], size = [400, 400], color = '#ffffff'";
    let replay = Script::new()
        .step(0, "mouse = [900, 400]")
        .tap("F1", 0)
        .step(1200, "mouse = [200, 200]")
        .step(
            1500,
            "look = 'circle', size = [200, 200], moved_since = 100",
        )
        .step(1500, corner)
        .save();
    let mut headless = Lesson::build("game_loop").headless();
    let output = headless.arg("--replay").arg(&replay).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(complaint.lines().count(), 1, "{complaint}");

    let desktop = Desktop::new();
    let mut command = desktop.lesson("game_loop", "--pause-at 1600");
    let game = Window::open(&desktop, "game_loop", command.arg("--replay").arg(&replay));
    game.wait_for_pause();
    game.xdotool("key F4 F2");
    wait_until("the second look", || {
        game.stderr().matches('\n').count() > 1
    });
    assert_eq!(game.stderr(), complaint.repeat(2));
}
