//! Waiting for `cargo lesson new` and `cargo lesson watch`, in a workbook that is built.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use crate::build::seconds;
use crate::{cargo, figure, named, run};

/// How long the game has been played when its code is changed.
const PLAYED_MS: f64 = 300_000.0;

pub fn measure(clone: &Path) {
    let took = seconds(&mut cargo(clone, &["lesson", "start", "teyvat_survivor"]));
    println!("first_tutor_command_s={took:.1}");

    // `new` refuses a folder inside any workbook, and the clone is inside this one.
    let game = &env::temp_dir().join(format!("waits-{}", process::id()));
    let new = seconds(
        cargo(clone, &["lesson", "new"])
            .arg(game)
            .env_remove("CARGO_TARGET_DIR"),
    );
    let first_run = seconds(&mut cargo(game, &["run", "--", "--for", "50"]));
    println!(
        "new_to_window_s={:.1} of_which_new_s={new:.1}",
        new + first_run
    );

    let took = save_to_picture(game, &[], "src/main.rs", "replays/first_catch.toml");
    println!("watch_save_to_picture_s={took:.2} game=catch");
    let name = named("teyvat_survivor");
    let (main, replay) = (
        "playground/teyvat_survivor/main.rs",
        format!("tests/replays/{name}/golden.toml"),
    );
    let took = save_to_picture(clone, &[&name], main, &replay);
    println!("watch_save_to_picture_s={took:.2} game={name}");
    fs::remove_dir_all(game).unwrap();
}

/// The median wait from saving one changed line until the game plays on in its new window.
fn save_to_picture(folder: &Path, lesson: &[&str], main: &str, replay: &str) -> f64 {
    const LINE: &str = "Config::new(\"";
    let main = folder.join(main);
    let source = fs::read_to_string(&main).unwrap();
    let mut command = cargo(folder, &["lesson", "watch"]);
    command.args(lesson).args(["--trace", "--mute"]);
    command.env_remove("CARGO_TARGET_DIR").process_group(0);
    command.stdin(Stdio::null()).stderr(Stdio::null());
    let mut watch = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    // A resumed game prints the last update that it replayed, and then those in its window.
    let mut time_of_next_start = || {
        let lines = lines.by_ref().map(Result::unwrap);
        let starts = ["Playing from the start.", "Back to the same moment."];
        let after = lines.skip_while(|line| !starts.iter().any(|it| line.ends_with(it)));
        let update = after.filter(|line| line.starts_with("{\"t\":")).nth(1);
        figure(&update.expect("the game plays").replace(',', " "), "\"t\":")
    };
    time_of_next_start();
    pretend_to_have_played(folder, replay);

    let mut waits = [1, 2, 3, 4, 5].map(|number| {
        let start = Instant::now();
        fs::write(&main, source.replace(LINE, &format!("{LINE}{number}"))).unwrap();
        assert!(time_of_next_start() >= PLAYED_MS, "it did not resume");
        start.elapsed().as_secs_f64()
    });
    run(Command::new("sh").args(["-c", &format!("kill -s TERM -- -{}", watch.id())]));
    watch.wait().unwrap();
    waits.sort_by(f64::total_cmp);
    waits[2]
}

/// Puts a recording of five minutes in the place of the one that `watch` keeps.
fn pretend_to_have_played(folder: &Path, replay: &str) {
    let kept = fs::read_dir(folder.join("target/watch")).unwrap().flatten();
    let kept = kept.map(|it| it.path()).find(|it| it.is_dir()).unwrap();
    let program = fs::read_dir(kept.join("1")).unwrap().flatten().next();
    let recording = kept.join("long.toml");
    let mut game = Command::new(program.unwrap().path());
    game.args(["--headless", "--for", &PLAYED_MS.to_string()]);
    game.arg("--replay").arg(folder.join(replay));
    run(game.arg("--record").arg(&recording));
    fs::rename(recording, kept.join("resume/recording.toml")).unwrap();
}
