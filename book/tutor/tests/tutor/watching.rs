//! `cargo lesson watch`. The fixture's game prints the score of each build that has played.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, SystemTime};

use crate::fixture::{Fixture, Ran, assert_has, rules};
use crate::new_game::{new, typed_in, with_starter};

const TUTOR: &str = env!("CARGO_BIN_EXE_tutor");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(180);
const RULES: &str = "../catch/src/rules.rs";

struct Watch {
    tutor: Child,
    lines: Receiver<String>,
    /// The game plays for as long as this file is there.
    window: PathBuf,
}

impl Watch {
    /// Types the command in `folder`, for a game that runs in `home`.
    fn start(workbook: &Fixture, folder: &str, home: &str, arguments: &str) -> Self {
        let window = workbook.root.join(home).join(".window");
        fs::write(&window, "").unwrap();
        let (reader, writer) = io::pipe().unwrap();
        let mut command = typed_in(workbook, folder, TUTOR, &format!("watch {arguments}"));
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        let (sender, lines) = mpsc::channel();
        let mut printed = BufReader::new(reader).lines().map_while(Result::ok);
        thread::spawn(move || printed.try_for_each(|line| sender.send(line)));
        let tutor = command.spawn().unwrap();
        Self {
            tutor,
            lines,
            window,
        }
    }

    /// A new game that has begun to play, with the score 5.
    fn own_game(arguments: &str) -> (Fixture, Self) {
        let workbook = with_starter();
        new(&workbook, "../catch", "");
        let watch = Self::start(&workbook, "../catch/src", "../catch", arguments);
        assert_eq!(watch.played(), "5;");
        (workbook, watch)
    }

    #[track_caller]
    fn line_with(&self, wanted: &str) -> String {
        let mut others = String::new();
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            if line.contains(wanted) {
                return line;
            }
            others += &format!("{line}\n");
        }
        panic!("no {wanted:?} in:\n{others}");
    }

    /// Waits for the next build to play, and gives the recording so far.
    #[track_caller]
    fn played(&self) -> String {
        self.line_with("played ")
            .split(' ')
            .nth(1)
            .unwrap()
            .to_owned()
    }

    /// Closes the window. No build may have played unseen, and nothing may be left running.
    #[track_caller]
    fn close(mut self) {
        fs::remove_file(&self.window).unwrap();
        let rest: Vec<String> = self.lines.iter().collect();
        assert!(!rest.concat().contains("played "), "{rest:?}");
        assert!(self.tutor.wait().unwrap().success());
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.window);
        _ = self.tutor.kill();
        _ = self.tutor.wait();
    }
}

/// Saves as careful editors do: in another file, which then takes the old one's place.
fn save(workbook: &Fixture, path: &str, text: &str) {
    workbook.write("../draft", text);
    workbook.rename("../draft", path);
}

#[test]
fn each_save_goes_on_from_the_recording_and_enter_starts_afresh() {
    let (workbook, mut watch) = Watch::own_game("");
    workbook.write(RULES, &rules("6"));
    assert_eq!(watch.played(), "5;6;");
    save(&workbook, RULES, &rules("7"));
    assert_eq!(watch.played(), "5;6;7;");
    writeln!(watch.tutor.stdin.as_mut().unwrap()).unwrap();
    assert_eq!(watch.played(), "7;");
    watch.close();
}

#[test]
fn a_compile_error_leaves_the_game_running_and_a_crash_waits_for_a_save() {
    let (workbook, watch) = Watch::own_game("--seed 1");
    save(&workbook, RULES, &rules("oops"));
    watch.line_with("cannot find value `oops`");
    watch.line_with("The old one is still running.");
    save(&workbook, RULES, &rules("panic!()"));
    watch.line_with("The game stopped");
    save(&workbook, RULES, &rules("_seed + 7"));
    assert_eq!(watch.played(), "5;8;");
    watch.close();
}

#[test]
fn assets_count_when_they_are_new_or_are_read_from_disk() {
    let (workbook, watch) = Watch::own_game("");
    save(&workbook, "../catch/assets/level.txt", "1");
    watch.line_with("../assets/level.txt has changed.");
    assert_eq!(watch.played(), "5;5;");
    workbook.write("../art/hero/1.png", "6");
    workbook.rename("../art", "../catch/art");
    assert_eq!(watch.played(), "5;5;5;");
    save(&workbook, RULES, &rules("shared::load(\"art/hero/1.png\")"));
    assert_eq!(watch.played(), "5;5;5;6;");
    save(&workbook, "../catch/art/hero/1.png", "7");
    assert_eq!(watch.played(), "5;5;5;6;7;");
    watch.close();
}

#[test]
fn what_is_not_a_source_starts_no_build() {
    let (workbook, mut watch) = Watch::own_game("--screenshot shot.png");
    for path in [
        "src/.rules.rs.swp",
        "src/rules.rs~",
        "src/#rules.rs#",
        "src/shot.png",
        "scores.txt",
        "saves/1.json",
        "target/a.rs",
        "dist/a.png",
        ".git/a.rs",
    ] {
        workbook.write(&format!("../catch/{path}"), "new");
    }
    save(&workbook, RULES, &rules("5"));
    // A build would come before one of these.
    for _ in 0..3 {
        writeln!(watch.tutor.stdin.as_mut().unwrap()).unwrap();
        assert_eq!(watch.played(), "5;");
    }
    watch.close();
}

#[test]
fn a_save_during_a_build_is_built_before_anything_plays() {
    let (workbook, watch) = Watch::own_game("");
    let gate = workbook.root.join("../gate");
    let script = format!("fn main() {{ while !std::fs::exists({gate:?}).unwrap() {{}} }}");
    save(&workbook, "../catch/build.rs", &script);
    watch.line_with("Compiling catch");
    for score in ["6", "7", "8"] {
        save(&workbook, RULES, &rules(score));
    }
    fs::write(gate, "").unwrap();
    assert_eq!(watch.played(), "5;8;");
    watch.close();
}

#[test]
fn a_backup_that_is_put_back_counts_although_it_is_old() {
    let (workbook, watch) = Watch::own_game("");
    workbook.write("../backup", &rules("4"));
    let backup = File::options()
        .write(true)
        .open(workbook.root.join("../backup"));
    let yesterday = SystemTime::now() - Duration::from_secs(86_400);
    backup.unwrap().set_modified(yesterday).unwrap();
    workbook.rename("../backup", RULES);
    assert_eq!(watch.played(), "5;4;");
    watch.close();
}

#[test]
fn a_copy_plays_from_a_double_and_can_be_checked_meanwhile() {
    let workbook = Fixture::started();
    let watch = Watch::start(&workbook, "playground/score", "", "");
    let line = watch.line_with("played 1;");
    let program = Path::new(line.split_once(" in ").unwrap().1);
    assert!(program.ancestors().any(|it| it.ends_with("target/watch")));

    save(&workbook, "playground/score/rules.rs", &rules("10"));
    assert_eq!(watch.played(), "1;10;");
    assert_eq!(workbook.tutor("check 2").status, 0);
    assert_has(&workbook.tutor("watch 2").err, "already watched");
    watch.close();
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_game_behind() {
    use std::os::unix::process::CommandExt;

    let workbook = Fixture::started();
    workbook.write(".window", "");
    let mut command = workbook.command(TUTOR, "watch 2");
    let mut tutor = command.process_group(0).spawn().unwrap();
    let mut lines = BufReader::new(tutor.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("played")));
    // A terminal sends it to the whole group.
    let interrupt = format!("kill -s INT -- -{}", tutor.id());
    assert!(
        workbook
            .command("sh", "-c")
            .arg(interrupt)
            .status()
            .unwrap()
            .success()
    );
    // The pipe ends only when the game has gone too.
    assert_eq!(lines.count(), 0);
    assert!(!tutor.wait().unwrap().success());
}

#[test]
fn what_cannot_be_watched_is_refused() {
    let workbook = Fixture::started();
    for (arguments, reason) in [
        ("watch", "name a lesson"),
        ("watch 1", "has a loop of its own"),
        ("watch 3", "`cargo lesson start 3` makes one"),
        ("watch 2 --record=a.toml", "cannot take --record"),
        ("watch 2 --headless", "cannot take --headless"),
    ] {
        let Ran { status, err, .. } = workbook.tutor(arguments);
        assert_eq!(status, 2);
        assert_has(&err, reason);
    }
}
