//! Writing a session down as a replay while it is played, so that no ending,
//! however sudden, can lose it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::playback::Playback;
use super::read::MAX_BYTES;
use super::tape::{self, Tape};
use super::write::{ending, opening, steps};
use crate::basics::error::{Error, Result};
use crate::primitives::folder::read_file;
use crate::runner::files;
use crate::runner::game_time::GameTime;
use crate::runner::session::Session;

/// More than the longest ending and seal.
const ROOM_FOR_TAIL: u64 = 1024;

pub struct Recorder {
    path: PathBuf,
    /// Empty until the first update.
    tape: Option<Tape>,
    /// How many of the session's updates and inputs are on the tape.
    updates: u64,
    inputs: usize,
    /// The file is also the replay being played, and must not be cut short.
    is_also_replay: bool,
    /// Where the recording that this one replaces waits, in case the disk fills.
    previous: Option<PathBuf>,
    has_failed: bool,
}

impl Recorder {
    /// Makes sure, before anyone plays, that the recording can be saved and
    /// that saving it will not destroy something written by hand.
    pub fn new(path: &Path, replay: Option<&Path>) -> Result<Self> {
        files::check_writable(path)?;
        if !is_replaceable(path) {
            return Err(Error::about(
                path.display(),
                "exists and is not an untouched recording; give --record another name, or delete it",
            ));
        }
        Ok(Self {
            path: path.into(),
            tape: None,
            updates: 0,
            inputs: 0,
            is_also_replay: replay.map(files::resolved) == Some(files::resolved(path)),
            previous: None,
            has_failed: false,
        })
    }

    pub fn is_also_replay(&self) -> bool {
        self.is_also_replay
    }

    /// Brings the file up to the update that the session has just begun.
    pub fn keep_up(&mut self, session: &Session, playback: &Playback) -> Result<()> {
        if self.must_wait(playback) {
            return Ok(());
        }
        let written = match &mut self.tape {
            Some(tape) if session.updates() == self.updates + 1 && tape.seems_at(&self.path) => {
                let more = steps(&session.history()[self.inputs..], session.hz());
                check_limits(session, tape.length() + more.len() as u64)
                    .and_then(|()| tape.extend(&more, &ending(session)))
            }
            _ => self.write_afresh(session),
        };
        (self.updates, self.inputs) = (session.updates(), session.history().len());
        written.map_err(|error| self.give_up(error))
    }

    /// Sees to a rewind or an edit that came after the last update.
    pub fn finish(mut self, session: &Session, playback: &Playback) -> Result<()> {
        if self.has_failed || session.updates() == 0 {
            return Ok(());
        }
        if self.must_wait(playback) {
            let path = self.path.display();
            eprintln!("warning: {path} was not cut short: the run ended before its last step");
            return Ok(());
        }
        let is_whole = self
            .tape
            .as_ref()
            .is_some_and(|tape| tape.is_at(&self.path));
        if is_whole && session.updates() == self.updates {
            return Ok(());
        }
        let written = self.write_afresh(session);
        written.map_err(|error| self.give_up(error))
    }

    fn must_wait(&self, playback: &Playback) -> bool {
        self.is_also_replay && !playback.is_finished()
    }

    fn write_afresh(&mut self, session: &Session) -> io::Result<()> {
        let is_first = self.tape.is_none();
        let is_ours = match self.tape.take() {
            Some(tape) => tape.is_at(&self.path) || !self.path.exists(),
            None => is_replaceable(&self.path),
        };
        if !is_ours {
            self.go_beside();
        }

        let body = opening(session) + &steps(session.history(), session.hz());
        check_limits(session, body.len() as u64)?;
        let file = files::resolved(&self.path);
        let set_previous_aside = || {
            if is_first && file.exists() {
                let aside = hidden_beside(&file);
                fs::rename(&file, &aside)?;
                self.previous = Some(aside);
            }
            Ok(())
        };
        let tape = Tape::create(&file, &body, &ending(session), set_previous_aside)?;
        self.tape = Some(tape);
        Ok(())
    }

    /// Leaves the file to whoever changed it.
    fn go_beside(&mut self) {
        let beside = free_name_beside(&self.path);
        eprintln!(
            "warning: {} changed while the game ran, so this recording is in {}",
            self.path.display(),
            beside.display()
        );
        self.path = beside;
        self.is_also_replay = false;
        self.discard_previous();
    }

    /// Puts the previous recording back, and keeps as much of this one as there is.
    fn give_up(&mut self, cause: io::Error) -> Error {
        self.has_failed = true;
        let has_begun = self.tape.take().is_some();
        let mut story = cause.to_string();
        if let Some(previous) = self.previous.take() {
            let (file, beside) = (files::resolved(&self.path), free_name_beside(&self.path));
            if fs::rename(&file, &beside).is_ok() {
                story += &format!("; this run so far is in {}", beside.display());
            }
            if fs::rename(&previous, file).is_err() {
                story += &format!("; the old recording is in {}", previous.display());
            }
        } else if has_begun {
            story += "; it holds the run so far";
        }
        files::unwritable(&self.path, story)
    }

    fn discard_previous(&mut self) {
        if let Some(previous) = self.previous.take() {
            // If it stays, the next recording of this name clears it away.
            _ = fs::remove_file(previous);
        }
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.discard_previous();
    }
}

/// Whether there is nothing at `path`, or only an untouched recording.
fn is_replaceable(path: &Path) -> bool {
    !path.exists()
        || read_file(path, MAX_BYTES)
            .is_ok_and(|old| old.is_empty() || str::from_utf8(&old).is_ok_and(tape::is_untouched))
}

/// `run.toml` gives `run-2.toml`, or `run-3.toml` if that is taken.
fn free_name_beside(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}.toml"));
        path.with_file_name(name)
    };
    let mut names = (2..).map(numbered);
    let free = names.find(|name| name.symlink_metadata().is_err());
    free.expect("a folder cannot hold every number")
}

/// `run.toml` gives `.run.toml.replaced`.
fn hidden_beside(path: &Path) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    name.push(".replaced");
    path.with_file_name(name)
}

/// Nothing is written that `--replay` would refuse.
fn check_limits(session: &Session, length: u64) -> io::Result<()> {
    let last_update = GameTime::of_update(session.updates() - 1, session.hz());
    if last_update > GameTime::LIMIT || length + ROOM_FOR_TAIL > MAX_BYTES {
        let limit = format!("a recording holds one day or {} MB", MAX_BYTES >> 20);
        return Err(io::Error::other(limit));
    }
    Ok(())
}
