//! `cargo lesson watch`: at each save, a new build takes over the game where it is.

mod player;
mod sources;
mod subject;

use std::ffi::OsString;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{io, thread};

use anyhow::{Result, bail};

use crate::practice::launch;
use crate::terminal::{BOLD, RED, paint, say};
use crate::workbook::Workbook;
use player::Player;
use sources::Sources;
use subject::Subject;

/// Game flags that would take the place of the recording that `watch` keeps.
const REFUSED_FLAGS: [&str; 4] = ["--replay", "--record", "--resume", "--headless"];
/// How often to look whether the game has ended.
const GLANCE: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Options {
    /// The lesson whose copy to play (none in a game of your own), then flags for the game
    #[arg(allow_hyphen_values = true, value_name = "LESSON AND FLAGS")]
    words: Vec<OsString>,
}

enum Event {
    /// Something has happened in a folder that is watched.
    Disturbed,
    Enter,
}

pub fn run(workbook: &Workbook, options: Options) -> Result<()> {
    let (lesson, flags) = lesson_and_flags(options.words)?;
    let subject = Subject::find(workbook, lesson.as_deref())?;
    let (sender, events) = mpsc::channel();
    let written = launch::files_named(&flags)?;
    let mut sources = Sources::watch(subject.places(), written, sender.clone())?;
    let mut player = Player::new(subject.watch_folder(), subject.run_folder(), flags)?;
    thread::spawn(move || listen_for_enter(&sender));
    say(paint(
        BOLD,
        "Save a file to see the change. Press Enter here to start afresh.",
    ));
    say("To stop, close the game's window or press Ctrl+C.");

    let mut is_stale = true;
    loop {
        if is_stale {
            is_stale = rebuild(&subject, &mut sources, &mut player);
        } else {
            match events.recv_timeout(GLANCE) {
                Ok(Event::Disturbed) => is_stale = sources.have_changed(),
                Ok(Event::Enter) => player.start_afresh()?,
                Err(_) => {}
            }
        }
        if player.was_closed()? {
            return Ok(());
        }
    }
}

/// Builds the game and plays it. Returns true if it must be built again, because a file
/// was saved meanwhile.
fn rebuild(subject: &Subject, sources: &mut Sources, player: &mut Player) -> bool {
    let mut is_stale = false;
    let outcome = subject.build(sources.may_fool_cargo(), |program| {
        is_stale = sources.differ();
        if is_stale || player.was_closed()? {
            return Ok(());
        }
        player.take_over(program)
    });
    // The next save may mend it, so no error ends the watch.
    if let Err(error) = outcome {
        let mut words = format!("{error:#}.");
        if player.is_playing() {
            words += " The old one is still running.";
        }
        say(format!(
            "{} {words} Waiting for the next save.",
            paint(RED.bold(), "error:")
        ));
    }
    is_stale
}

fn lesson_and_flags(mut words: Vec<OsString>) -> Result<(Option<String>, Vec<OsString>)> {
    // `run` needs `--mine`. Here it is always meant.
    words.retain(|word| word != "--mine" && word != "--");
    for word in &words {
        let word = word.to_string_lossy();
        let flag = word.split('=').next().unwrap_or_default();
        if REFUSED_FLAGS.contains(&flag) {
            bail!(
                "`watch` plays in a window and keeps its own recording, so it cannot take {flag}"
            );
        }
    }
    let has_lesson = (words.first()).is_some_and(|it| !it.as_encoded_bytes().starts_with(b"-"));
    let lesson = has_lesson.then(|| words.remove(0).to_string_lossy().into_owned());
    Ok((lesson, words))
}

fn listen_for_enter(events: &Sender<Event>) {
    for _ in io::BufRead::split(io::stdin().lock(), b'\n').map_while(Result::ok) {
        let _ = events.send(Event::Enter);
    }
}
