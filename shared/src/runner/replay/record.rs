//! Writing a session down as a replay.

use std::fs;
use std::path::{Path, PathBuf};

use super::control_name;
use crate::runner::Session;
use crate::runner::clock::millis_at;
use crate::runner::output::check_writable;
use crate::{Error, Event, Result};

const HEADER: &str = "# Made by --record, which will replace this file only if it is not edited. ";

pub struct Recorder {
    path: PathBuf,
}

impl Recorder {
    /// Makes sure, before anyone plays, that the recording can be saved and
    /// that saving it will not destroy something written by hand.
    pub fn new(path: &Path) -> Result<Self> {
        check_replaceable(path)?;
        check_writable(path)?;
        Ok(Self { path: path.into() })
    }

    pub fn save(&self, session: &Session) -> Result<()> {
        if session.updates() == 0 {
            return Ok(());
        }
        // Again, because the file may have been edited while the game was open.
        check_replaceable(&self.path)?;
        fs::write(&self.path, sealed(&to_toml(session)))
            .map_err(|error| Error::about(self.path.display(), error))
    }
}

/// Refuses a file that holds anything but an untouched recording.
fn check_replaceable(path: &Path) -> Result<()> {
    let existing = if path.is_file() {
        fs::read(path)
    } else {
        Ok(Vec::new())
    };
    let existing = existing.map_err(|error| Error::about(path.display(), error))?;
    if !existing.is_empty() && !is_untouched(&String::from_utf8_lossy(&existing)) {
        return Err(Error::about(
            path.display(),
            "exists and is not an untouched recording; give --record another name, or delete it",
        ));
    }
    Ok(())
}

/// Puts a checksum on the first line, by which any later edit shows.
fn sealed(body: &str) -> String {
    format!("{HEADER}{:08x}\n{body}", crc32fast::hash(body.as_bytes()))
}

fn is_untouched(text: &str) -> bool {
    text.split_once('\n')
        .is_some_and(|(_, body)| sealed(body) == text)
}

fn to_toml(session: &Session) -> String {
    // A last step that changes nothing makes the replay as long as the run was.
    let end = (
        session.updates() - 1,
        Event::Focus(session.input().has_focus()),
    );
    let steps = session
        .history()
        .iter()
        .chain([&end])
        .map(|&(update, event)| {
            let at = millis_at(update, session.hz());
            format!("  {{ at = {at}, {} }},\n", describe(event))
        });
    let steps: String = steps.collect();
    format!(
        "seed = {}\nhz = {}\nsteps = [\n{steps}]\n",
        session.seed(),
        session.hz()
    )
}

fn describe(event: Event) -> String {
    match event {
        Event::Pressed(control) => format!("press = \"{}\"", control_name(control)),
        Event::Released(control) => format!("release = \"{}\"", control_name(control)),
        Event::MouseMoved(position) => format!("mouse = [{}, {}]", position.x, position.y),
        Event::Focus(focused) => format!("focus = {focused}"),
    }
}
