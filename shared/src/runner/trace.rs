//! `--trace`: one line of JSON for each update.

use std::io;

use serde::ser::{SerializeMap, Serializer};

use super::{Session, platform};
use crate::{Cue, Sound, Value};

/// Prints the game time, the watch values and the sounds that just started.
pub fn print(session: &Session, cues: &[Cue]) -> io::Result<()> {
    let millis = session.updates() as f64 * 1000.0 / f64::from(session.hz());
    let sounds: Vec<&str> = cues
        .iter()
        .filter_map(Cue::sound)
        .map(Sound::name)
        .collect();

    let mut line = serde_json::Serializer::new(Vec::new());
    let mut object = line.serialize_map(None)?;
    object.serialize_entry("t", &Value::Number((millis * 1000.0).round() / 1000.0))?;
    for (name, value) in session.watch().values() {
        object.serialize_entry(name, value)?;
    }
    object.serialize_entry("sounds", &sounds)?;
    object.end()?;

    platform::print_line(line.into_inner())
}
