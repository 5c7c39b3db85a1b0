//! A save is part of the game's state: read before the first update, and
//! written by the runner, never by the game.

mod support;

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use shared::runner::Session;
use shared::{Canvas, Context, Event, Game, Key, Vec2, Watch, vec2};
use support::{Lesson, Moment, scratch};

/// One round of two taps, in the sample game.
const ROUND: &str = r#"steps = [
  { at = 0, press = "Space", release = "Space" },
  { at = 100, press = "Space", release = "Space" },
  { at = 2200, expect = "taps", is = 0 },
]"#;

#[test]
fn values_come_back_as_they_went_in() {
    let mut ctx = Context::new(0, 60);
    assert_eq!(ctx.save.get::<u32>("level"), None);

    ctx.save.set("level", 3);
    ctx.save.set("checkpoint", vec2(0.1, 250.0));
    ctx.save.set("times", [("Zoé", 61.5)]);
    assert_eq!(ctx.save.get("level"), Some(3));
    assert_eq!(ctx.save.get::<Vec2>("checkpoint"), Some(vec2(0.1, 250.0)));
    assert_eq!(ctx.save.get("times"), Some(vec![("Zoé".to_owned(), 61.5)]));

    ctx.save.remove("level");
    assert_eq!(ctx.save.get::<u32>("level"), None);
}

#[test]
fn a_best_time_of_infinity_is_no_best_time() {
    let mut ctx = Context::new(0, 60);
    ctx.save.set("time", 9.5);
    ctx.save.set("time", f32::INFINITY);
    assert_eq!(ctx.save.get::<f32>("time"), None);
}

#[test]
#[should_panic(expected = "\"doors\" cannot be saved")]
fn a_value_that_json_cannot_hold_is_a_bug_in_the_game() {
    let doors = HashMap::from([((1, 2), true)]);
    Context::new(0, 60).save.set("doors", doors);
}

/// Counts every death there has ever been.
struct Deaths(u32);

impl Game for Deaths {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyX) {
            let before: u32 = ctx.save.get("deaths").unwrap_or(0);
            ctx.save.set("deaths", before + 1);
        }
        self.0 = ctx.save.get("deaths").unwrap_or(0);
    }

    fn draw(&self, _: &mut Canvas) {}

    fn watch(&self, watch: &mut Watch) {
        watch.add("deaths", self.0);
    }
}

#[test]
fn playing_the_past_again_starts_from_the_same_save() {
    let mut session = Session::new(|_| Ok(Deaths(0)), 0, 60).unwrap();
    session.step(&[Event::Pressed(Key::KeyX.into())]);
    for _ in 0..3 {
        session = session.replayed(1, &mut |_| Ok(())).unwrap();
    }
    assert_eq!(session.watch().get("deaths"), Some(&1.into()));
}

/// The sample game, with `folder` for a home.
fn tapper(folder: &Path, flags: &str) -> Command {
    fs::write(folder.join("round.toml"), ROUND).unwrap();
    let mut command = Lesson::build("sample_saving").headless();
    command.env("HOME", folder).env("XDG_DATA_HOME", folder);
    command.current_dir(folder).args(flags.split_whitespace());
    command
}

/// The table at the end of a run, and the warnings.
fn play(folder: &Path, flags: &str) -> (String, String) {
    let output = tapper(folder, flags).arg("--trace").output().unwrap();
    let [trace, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success(), "{said}");
    let last = Moment::parse(trace.lines().last().unwrap());
    (last.text("best").to_owned(), said)
}

fn best(folder: &Path, flags: &str) -> String {
    let (best, said) = play(folder, flags);
    assert_eq!(said, "");
    best
}

fn saved(folder: &Path) -> String {
    fs::read_to_string(folder.join("save.json")).unwrap()
}

fn set_aside(folder: &Path) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let is_aside = |path: &Path| path.to_string_lossy().contains("save.unreadable-");
    let aside = paths.filter(|path| is_aside(path));
    aside.map(|path| fs::read(path).unwrap()).collect()
}

#[test]
fn a_save_is_there_next_time() {
    let folder = &scratch("next_time");
    assert_eq!(best(folder, "--replay round.toml --save save.json"), "[2]");
    // Players have files in this format, so it must always open.
    assert_eq!(saved(folder), r#"{"format":1,"values":{"best":[2]}}"#);
    assert_eq!(
        best(folder, "--replay round.toml --save save.json"),
        "[2, 2]"
    );
}

#[test]
fn a_replay_passes_every_time_and_writes_nothing() {
    let folder = &scratch("every_time");
    for _ in 0..2 {
        assert_eq!(best(folder, "--replay round.toml"), "[2]");
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[test]
fn a_recording_carries_the_data_that_it_began_with() {
    let folder = &scratch("carries");
    let odd =
        r#"{"format":1,"values":{"best":[9],"name":"O'Hara \"\\ \u007f 松鼠\n","no":[null]}}"#;
    fs::write(folder.join("save.json"), odd).unwrap();
    best(
        folder,
        "--replay round.toml --save save.json --record run.toml",
    );
    let after = saved(folder);

    assert_eq!(best(folder, "--replay run.toml"), "[9, 2]");
    assert_eq!(best(folder, "--replay run.toml --save save.json"), "[9, 2]");
    assert_eq!(saved(folder), after);
    best(folder, "--replay run.toml --record again.toml");
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(read("again.toml"), read("run.toml"));
}

#[test]
fn a_recording_that_began_with_nothing_says_so() {
    let folder = &scratch("nothing");
    best(
        folder,
        "--replay round.toml --save save.json --record run.toml",
    );
    assert_eq!(best(folder, "--replay run.toml --save save.json"), "[2]");
}

#[test]
fn a_gif_does_not_save_again() {
    let folder = &scratch("gif");
    play(
        folder,
        "--replay round.toml --save save.json --hz 10 --gif run.gif",
    );
    assert!(saved(folder).contains("[2]"));
}

#[test]
fn a_save_that_cannot_be_read_is_set_aside_whole() {
    let folder = &scratch("unreadable");
    let spoiled: [&[u8]; 5] = [
        br#"{"format":1,"values":{"best":[9"#,
        br#"{"format":2,"values":{"best":[9]}}"#,
        br#"{"format":1,"values":{"best":"of another type"}}"#,
        b"{\"format\":1,\"values\":{\"name\":\"Zo\xe9\"}}",
        b"",
    ];
    for bytes in spoiled {
        fs::write(folder.join("save.json"), bytes).unwrap();
        let (best, said) = play(folder, "--replay round.toml --save save.json");
        assert_eq!(best, "[2]");
        assert!(
            said.starts_with("warning: save.json cannot be read"),
            "{said}"
        );
        assert!(
            said.contains("kept as save.unreadable-") && said.lines().count() == 1,
            "{said}"
        );
    }
    let kept = set_aside(folder);
    assert!(spoiled.iter().all(|bytes| kept.contains(&bytes.to_vec())));
}

#[test]
fn a_save_from_a_windows_editor_is_read() {
    let folder = &scratch("edited");
    let text = "\u{feff}{\r\n \"format\": 1,\r\n \"values\": { \"best\": [7] }\r\n}\r\n";
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes().to_vec(), utf16] {
        fs::write(folder.join("save.json"), bytes).unwrap();
        assert_eq!(best(folder, "--save save.json"), "[7]");
    }
}

#[test]
fn a_file_too_big_to_be_a_save_is_spared_and_the_game_plays_on() {
    let folder = &scratch("huge");
    let file = fs::File::create(folder.join("save.json")).unwrap();
    file.set_len(100 << 20).unwrap();
    let (best, said) = play(folder, "--replay round.toml --save save.json");
    assert_eq!(best, "[2]");
    assert!(
        said.contains("cannot be saved: save.json: is over the limit"),
        "{said}"
    );
    assert_eq!(
        fs::metadata(folder.join("save.json")).unwrap().len(),
        100 << 20
    );
}

#[test]
fn the_last_change_is_written_however_soon_the_game_ends() {
    let folder = &scratch("last_change");
    let rounds = r#"steps = [
      { at = 0, press = "Space", release = "Space" },
      { at = 3000, press = "Space", release = "Space" },
    ]"#;
    fs::write(folder.join("rounds.toml"), rounds).unwrap();
    best(folder, "--replay rounds.toml --for 5100 --save save.json");
    assert!(saved(folder).contains("[1,1]"));
}

#[test]
fn a_kill_leaves_the_old_save_or_the_new() {
    let folder = &scratch("kill");
    let ballast = "x".repeat(3 << 20);
    let old = format!(r#"{{"format":1,"values":{{"ballast":"{ballast}"}}}}"#);
    fs::write(folder.join("save.json"), &old).unwrap();
    let mut game = tapper(folder, "--replay round.toml --save save.json");
    let mut game = game.stdout(Stdio::null()).spawn().unwrap();

    // A file of any other size is a write that is under way.
    let sizes = || fs::read_dir(folder).unwrap().flat_map(|it| it?.metadata());
    let is_resting = |size| [0, ROUND.len(), old.len()].contains(&(size as usize));
    while sizes().all(|it| is_resting(it.len())) && game.try_wait().unwrap().is_none() {}
    game.kill().unwrap();
    game.wait().unwrap();

    assert!(["[]", "[2]"].contains(&best(folder, "--save save.json").as_str()));
    assert!(saved(folder).contains(&ballast));
}

#[test]
fn a_name_that_is_not_a_saves_is_refused() {
    let folder = &scratch("slip");
    let refusal = Lesson::succeed(&mut tapper(folder, "--save round.toml")).unwrap_err();
    assert!(refusal.contains("round.toml: the name must end in .json"));
}
