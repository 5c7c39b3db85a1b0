//! `--trace`: one line of JSON for each update.

use std::io;

use serde::ser::{SerializeMap, Serializer};

use super::session::Session;
use crate::primitives::sound::Sound;
use crate::primitives::sound::audio::Cue;

/// The game time, the watch values and the sounds that just started.
pub fn line(session: &Session, cues: &[Cue]) -> io::Result<Vec<u8>> {
    let sounds: Vec<&str> = cues
        .iter()
        .filter_map(Cue::sound)
        .map(Sound::name)
        .collect();

    let mut line = serde_json::Serializer::new(Vec::new());
    let mut object = line.serialize_map(None)?;
    object.serialize_entry("t", &session.time())?;
    for (name, value) in session.watch().values() {
        object.serialize_entry(name, value)?;
    }
    object.serialize_entry("sounds", &sounds)?;
    object.end()?;
    Ok(line.into_inner())
}
