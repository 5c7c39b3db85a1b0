//! `--resume`: killed and started again, a game is at the same moment.

use std::fs;

use crate::harness::{Desktop, Window, wait_for, wait_until};
use crate::support::{Lesson, Script};

fn start<'a>(desktop: &'a Desktop, slug: &str) -> Window<'a> {
    let mut command = desktop.command(Lesson::build(slug).program);
    command.args(["--trace", "--presenter=cpu", "--mute", "--resume=moment"]);
    Window::start(desktop, slug, &mut command)
}

/// A key is lost if it comes in the very instant of the focus. F3 can be tried again.
fn play_on(game: &Window) {
    game.xdotool("windowactivate --sync ID");
    let before = game.updates();
    wait_until("a step", || {
        game.xdotool("key F3");
        game.updates() > before
    });
    game.xdotool("key F2");
}

fn place(desktop: &Desktop) -> serde_json::Value {
    let text = fs::read(desktop.folder.join("moment/place.json")).unwrap_or_default();
    serde_json::from_slice(&text).unwrap_or_default()
}

fn geometry(desktop: &Desktop, id: &str) -> String {
    let said = desktop.run(&format!("xdotool getwindowgeometry {id}"));
    String::from_utf8(said).unwrap().replace(id, "")
}

#[test]
#[ignore = "needs Xvfb"]
fn a_paused_game_comes_back_paused_in_its_place_and_leaves_the_focus_alone() {
    let desktop = Desktop::new();
    let game = start(&desktop, "player").found_by("--name Survivor");
    game.wait_updates(10);
    game.xdotool("windowsize --sync ID 800 450 windowmove --sync ID 321 123 keydown d");
    game.wait_state("a walk", |now| now.number("player.x") > 250.0);
    game.pause();
    wait_until("the pause", || place(&desktop)["paused_at"].is_u64());
    let (moment, before) = (game.trace().pop().unwrap(), geometry(&desktop, &game.id));
    let editor = desktop.play("board", "--hz 10");
    editor.xdotool("keyup d");
    drop(game);

    let mut game = start(&desktop, "player");
    let search = "xdotool search --onlyvisible --name Survivor";
    let id = wait_for("the window", || desktop.try_run(search).ok());
    game.id = String::from_utf8(id).unwrap().trim().to_owned();
    game.wait_for_pause();
    assert_eq!(game.trace(), std::slice::from_ref(&moment));
    assert_eq!(geometry(&desktop, &game.id), before);
    let focus = String::from_utf8(desktop.run("xdotool getactivewindow")).unwrap();
    assert_eq!(focus.trim(), editor.id);

    // D came up while the game was away.
    play_on(&game);
    game.wait_updates(10);
    let later = game.trace().pop().unwrap();
    assert_eq!(later.number("player.x"), moment.number("player.x"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_rewound_game_comes_back_rewound_and_has_saved_once() {
    let desktop = Desktop::new();
    let game = start(&desktop, "sample_saving").found_by("--name Tapper");
    game.wait_updates(10);
    game.xdotool("key space");
    game.wait_state("the round's end", |now| now.text("best") == "[1]");
    game.wait_updates(70);
    game.pause();
    let rewound = game.updates() - 60;
    game.xdotool("key F4");
    wait_until("the rewind", || place(&desktop)["paused_at"] == rewound);
    let moment = game.trace().remove(rewound - 1);
    drop(game);

    let mut game = start(&desktop, "sample_saving").found_by("--name Tapper");
    assert_eq!(game.trace(), [moment]);
    play_on(&game);
    game.wait_updates(70);
    game.close();
    let save = "moment/save.json";
    assert!(
        fs::read_to_string(desktop.folder.join(save))
            .unwrap()
            .contains("[1]")
    );
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn it_plays_with_a_copy_of_the_real_save() {
    let desktop = Desktop::new();
    let file = desktop
        .folder
        .join(".local/share/frame-by-frame/save-sample_saving.json");
    let real = r#"{"format":1,"values":{"best":[9]}}"#;
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, real).unwrap();

    let mut game = start(&desktop, "sample_saving").found_by("--name Tapper");
    game.wait_updates(10);
    game.xdotool("key space");
    game.wait_state("the round's end", |now| now.text("best") == "[9, 1]");
    game.close();
    assert_eq!(fs::read_to_string(file).unwrap(), real);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_that_now_quits_on_the_way_says_so_and_spares_the_recording() {
    let desktop = Desktop::new();
    // In the next game, this is the Quit button.
    let click = Script::new().click(640, 587, 100).save();
    fs::create_dir(desktop.folder.join("moment")).unwrap();
    let mut first = Lesson::build("player").headless();
    first
        .current_dir(&desktop.folder)
        .arg("--replay")
        .arg(click);
    Lesson::succeed(first.args(["--for=1000", "--record=moment/recording.toml"])).unwrap();
    let recording = || fs::read(desktop.folder.join("moment/recording.toml")).unwrap();
    let before = recording();

    let mut other = start(&desktop, "teyvat_survivor");
    assert_eq!(other.wait_for_status().code(), Some(2));
    assert!(other.stderr().contains("the game now quits after"));
    assert_eq!(recording(), before);
}
