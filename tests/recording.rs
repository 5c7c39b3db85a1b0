//! `--record`: what a recording keeps, and that none is ever lost.

mod support;

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use support::{Lesson, Script, scratch};

/// As the first release wrote it, with the checksum on the first line.
const VERSION_1: &str = "\
# Made by --record, which will replace this file only if it is not edited. 00c1997e
seed = 0
hz = 60
steps = [
  { at = 50, mouse = [300, 200] },
  { at = 983, focus = true },
]
";

/// The game-loop lesson with no window, working in `folder`.
fn game(folder: &Path, flags: &str) -> Command {
    let mut command = Lesson::build("game_loop").headless();
    command.current_dir(folder).args(flags.split_whitespace());
    command
}

fn trace(folder: &Path, flags: &str) -> String {
    Lesson::succeed(game(folder, flags).arg("--trace")).unwrap()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let mut names: Vec<_> = entries
        .map(|entry| entry.file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Starts recording a long game. Its trace is longer than a pipe holds, so it
/// stands still until somebody reads the rest.
fn start_and_stall(folder: &Path) -> Child {
    let mut running = game(folder, "--trace --for 600000 --record run.toml")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let trace = running.stdout.as_mut().unwrap();
    trace.read_exact(&mut [0]).unwrap();
    let read = || fs::read(folder.join("run.toml")).unwrap();
    let mut before = Vec::new();
    while read() != before {
        before = read();
        sleep(Duration::from_millis(200));
    }
    running
}

#[test]
fn a_recording_plays_back_exactly() {
    let game = Lesson::build("teyvat_survivor");
    let recording = scratch("recording").join("run.toml");
    let script = Script::new()
        .mash(&["KeyW", "KeyD", "Enter"], 1, 0, 5000)
        .save();
    let mut first = game.headless();
    first
        .args([
            "--trace", "--seed", "9", "--hz", "144", "--for", "8000", "--replay",
        ])
        .arg(script);
    let mut second = game.headless();
    second.args(["--trace", "--replay"]).arg(&recording);

    let original = Lesson::succeed(first.arg("--record").arg(&recording)).unwrap();
    assert_eq!(original.lines().count(), 8 * 144);
    assert!(Lesson::succeed(&mut second).unwrap() == original);
}

#[test]
fn recording_replaces_a_recording_but_never_a_file_that_was_edited() {
    let folder = &scratch("precious");
    let file = folder.join("run.toml");
    let record = || Lesson::succeed(&mut game(folder, "--record run.toml"));
    assert!(record().is_ok() && record().is_ok());
    assert_eq!(names_in(folder), ["run.toml"]);

    let recording = fs::read_to_string(&file).unwrap();
    for edited in [
        recording.clone() + "# An hour's work.\n",
        recording.replace("seed = 0", "seed = 1"),
    ] {
        fs::write(&file, &edited).unwrap();
        assert!(record().unwrap_err().contains("not an untouched recording"));
        assert_eq!(fs::read_to_string(&file).unwrap(), edited);
    }
}

#[test]
fn a_recording_of_the_first_release_plays_and_can_be_replaced() {
    let folder = &scratch("version_1");
    fs::write(folder.join("run.toml"), VERSION_1).unwrap();
    let played = trace(folder, "--replay run.toml");
    let circle_at = |x| played.matches(&format!("\"circle.x\":{x},")).count();
    assert_eq!((circle_at(0), circle_at(300)), (3, 57));
    Lesson::succeed(&mut game(folder, "--record run.toml")).unwrap();
}

#[test]
fn a_file_edited_while_the_game_ran_is_spared_and_the_recording_goes_beside_it() {
    let folder = &scratch("edited_meanwhile");
    fs::write(folder.join("run-2.toml"), "# Taken.\n").unwrap();
    let running = start_and_stall(folder);
    fs::write(folder.join("run.toml"), "# An hour's work.\n").unwrap();

    let output = running.wait_with_output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && message.contains("run-3.toml"),
        "{message}"
    );
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(read("run.toml"), "# An hour's work.\n");
    assert_eq!(read("run-2.toml"), "# Taken.\n");
    assert_eq!(trace(folder, "--replay run-3.toml").lines().count(), 36_000);
}

#[test]
fn a_killed_game_leaves_all_that_was_played() {
    let folder = &scratch("killed");
    let mut running = start_and_stall(folder);
    running.kill().unwrap();
    let printed = running.wait_with_output().unwrap().stdout;
    let printed = String::from_utf8(printed).unwrap();

    // The first byte of the trace has been read already.
    assert!(printed.lines().count() > 10);
    assert!(trace(folder, "--replay run.toml")[1..].starts_with(&printed));
    Lesson::succeed(&mut game(folder, "--record run.toml")).unwrap();
}

#[test]
fn recording_over_the_replay_makes_it_longer_but_never_shorter() {
    let folder = &scratch("same_file");
    fs::write(folder.join("run.toml"), VERSION_1).unwrap();
    trace(folder, "--replay run.toml --record ./run.toml --for 100");
    let mut another_game = game(folder, "--replay run.toml --record run.toml --hz 30");
    assert!(Lesson::succeed(&mut another_game).is_err());
    assert_eq!(
        fs::read_to_string(folder.join("run.toml")).unwrap(),
        VERSION_1
    );

    let longer = trace(folder, "--replay run.toml --record run.toml --for 2000");
    assert_eq!(longer.lines().count(), 120);
    assert!(trace(folder, "--replay run.toml") == longer);
}

#[cfg(unix)]
mod with_limits {
    use super::*;

    /// The game under a limit of the shell's, such as `-f 8` for files of 4 KB.
    fn limited(folder: &Path, limit: &str, flags: &str) -> Result<String, String> {
        let script = format!("trap '' XFSZ; ulimit {limit}; exec \"$0\" --headless {flags}");
        let mut shell = Command::new("sh");
        shell.current_dir(folder).args(["-c", &script]);
        Lesson::succeed(shell.arg(Lesson::build("game_loop").program))
    }

    /// A replay of a mouse that moves in every update.
    fn save_restless(file: &Path, updates: u64) {
        let step = |at| format!("{{ at = {at}, mouse = [{}.5, 200.25] }},\n", at % 1000);
        let steps: String = (0..updates).map(step).collect();
        fs::write(file, format!("hz = 1000\nsteps = [\n{steps}]")).unwrap();
    }

    #[test]
    fn a_disk_that_fills_keeps_the_old_recording_and_the_start_of_the_new() {
        let folder = &scratch("filling");
        save_restless(&folder.join("long.toml"), 1000);
        fs::write(folder.join("run.toml"), VERSION_1).unwrap();
        let message = limited(folder, "-f 8", "--replay long.toml --record run.toml").unwrap_err();
        assert!(message.contains("so far is in run-2.toml"), "{message}");

        assert_eq!(names_in(folder), ["long.toml", "run-2.toml", "run.toml"]);
        assert_eq!(
            fs::read_to_string(folder.join("run.toml")).unwrap(),
            VERSION_1
        );
        let start = trace(folder, "--replay run-2.toml");
        assert!(start.lines().count() > 50);
        assert!(trace(folder, "--replay long.toml").starts_with(&start));
    }

    #[test]
    fn a_full_disk_costs_no_old_file() {
        for (flag, name) in [
            ("record", "a.toml"),
            ("gif", "a.gif"),
            ("screenshot", "a.png"),
        ] {
            let folder = &scratch("full");
            fs::write(folder.join(name), VERSION_1).unwrap();
            let message = limited(folder, "-f 0", &format!("--{flag} {name}")).unwrap_err();
            assert!(message.contains("cannot be written"), "{message}");
            assert_eq!(names_in(folder), [name]);
            assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), VERSION_1);
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_long_recording_plays_in_less_than_twenty_times_its_size() {
        let folder = &scratch("long");
        save_restless(&folder.join("long.toml"), 100_000);
        Lesson::succeed(&mut game(folder, "--replay long.toml --record run.toml")).unwrap();
        let kilobytes = fs::metadata(folder.join("run.toml")).unwrap().len() / 1024;
        limited(
            folder,
            &format!("-d {}", 20 * kilobytes),
            "--replay run.toml",
        )
        .unwrap();
    }
}
