//! A game that goes wrong leaves a recording that goes wrong in the same way.
//!
//! No lesson crashes, so this program starts itself again as a game that does.

mod support;

use std::hint::black_box;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs, process};

use libtest_mimic::{Arguments, Trial};
use serde_json::Value;
use shared::{Canvas, Config, Context, Event, Game, Key};
use support::{Script, scratch};

/// The environment variable that makes this program the game.
const BE_THE_GAME: &str = "BE_THE_GAME";
/// What the game prints just before it goes wrong, with the update's number.
const LAST_WORDS: &str = "going wrong in update";

struct Faulty {
    updates: u32,
}

impl Game for Faulty {
    fn update(&mut self, ctx: &mut Context) {
        self.updates += 1;
        if ctx.input.is_down(Key::KeyI) {
            ctx.input.apply(Event::Typed('i'));
        }
        let faults: [(Key, fn()); 4] = [
            (Key::KeyP, || panic!("on purpose")),
            (Key::KeyL, loop_for_ever),
            (Key::KeyO, overflow_the_stack),
            (Key::KeyE, || process::exit(3)),
        ];
        for (key, go_wrong) in faults {
            if ctx.input.was_pressed(key) {
                println!("{LAST_WORDS} {}", self.updates);
                go_wrong();
            }
        }
    }

    fn draw(&self, _canvas: &mut Canvas) {}
}

fn loop_for_ever() {
    while black_box(true) {}
}

fn overflow_the_stack() {
    let room = black_box([0_u8; 4096]);
    if black_box(true) {
        overflow_the_stack();
    }
    black_box(room);
}

fn game(folder: &Path, replay: &Path) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(BE_THE_GAME, "").current_dir(folder);
    command.args(["--headless", "--replay"]).arg(replay);
    command.stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

/// Waits for the game's last words, and then makes sure that it has ended.
fn last_words(game: &mut Command) -> String {
    let mut running = game.spawn().unwrap();
    let mut words = String::new();
    let mut printed = BufReader::new(running.stdout.take().unwrap());
    printed.read_line(&mut words).unwrap();
    running.kill().unwrap();
    running.wait().unwrap();
    words.trim().to_owned()
}

fn is_recorded(key: &str) {
    let (folder, replay) = (scratch(key), Script::new().tap(key, 2000).save());
    let expected = format!("{LAST_WORDS} 121");
    let played = last_words(game(&folder, &replay).args(["--record", "run.toml"]));
    assert_eq!(played, expected);
    assert_eq!(
        last_words(&mut game(&folder, "run.toml".as_ref())),
        expected
    );
}

fn a_panic_has_a_verdict() {
    let (folder, replay) = (scratch("verdict"), Script::new().tap("KeyP", 0).save());
    let output = game(&folder, &replay)
        .args(["--verdict", "v.json"])
        .output();
    assert_eq!(output.unwrap().status.code(), Some(101));

    let verdict: Value = serde_json::from_slice(&fs::read(folder.join("v.json")).unwrap()).unwrap();
    let message = verdict["message"].as_str().unwrap();
    assert_eq!(verdict["outcome"], "panicked");
    assert!(
        message.contains("crashes.rs:") && message.ends_with("on purpose"),
        "{message}"
    );
}

fn input_that_a_game_makes_up_gets_one_warning() {
    let (folder, replay) = (
        scratch("made_up"),
        Script::new().hold("KeyI", 500, 900).save(),
    );
    let warnings = |time: &str| {
        let mut game = game(&folder, &replay);
        let output = game.args(["--for", time]).stderr(Stdio::piped()).output();
        let said = String::from_utf8(output.unwrap().stderr).unwrap();
        said.matches("ctx.input.apply").count()
    };
    assert_eq!([warnings("400"), warnings("1000")], [0, 1]);
}

fn main() -> ExitCode {
    if env::var_os(BE_THE_GAME).is_some() {
        return shared::run(Config::new("Faulty", 200, 200), |_| {
            Ok(Faulty { updates: 0 })
        });
    }
    let tests: [(&str, fn()); 6] = [
        ("a_panic_is_recorded", || is_recorded("KeyP")),
        ("an_endless_loop_is_recorded", || is_recorded("KeyL")),
        ("a_stack_overflow_is_recorded", || is_recorded("KeyO")),
        ("a_call_to_exit_is_recorded", || is_recorded("KeyE")),
        ("a_panic_has_a_verdict", a_panic_has_a_verdict),
        (
            "input_that_a_game_makes_up_gets_one_warning",
            input_that_a_game_makes_up_gets_one_warning,
        ),
    ];
    let trial = |(name, test): (&str, fn())| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    };
    libtest_mimic::run(&Arguments::from_args(), tests.map(trial).into()).exit_code()
}
