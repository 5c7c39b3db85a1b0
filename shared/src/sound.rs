//! A sound in memory.

use std::io::Cursor;
use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;

use rodio::{Decoder, Source};

use crate::{Folder, Result};

/// The longest sound that will be held in memory.
const MAX_MINUTES: usize = 15;

/// Decoded samples. It is a handle: a clone shares them, even with the thread
/// that feeds the speaker.
#[derive(Debug, Clone, PartialEq)]
pub struct Sound {
    name: Arc<str>,
    pub(crate) channels: NonZero<u16>,
    pub(crate) rate: NonZero<u32>,
    samples: Arc<[f32]>,
}

impl Sound {
    /// Decodes a WAV, MP3 or Ogg Vorbis file. Do it once, before the loop.
    pub fn load(folder: &Folder, name: &str) -> Result<Self> {
        let decoder = Decoder::try_from(Cursor::new(folder.read(name)?))
            .map_err(|_| folder.error(name, "is not a whole WAV, MP3 or Ogg Vorbis sound"))?;
        let (channels, rate) = (decoder.channels(), decoder.sample_rate());

        let limit = MAX_MINUTES * 60 * rate.get() as usize * usize::from(channels.get());
        let samples: Vec<f32> = decoder.take(limit + 1).collect();
        if samples.len() > limit {
            return Err(folder.error(name, format!("is over the limit of {MAX_MINUTES} minutes")));
        }
        if samples.is_empty() {
            return Err(folder.error(name, "has no sound in it"));
        }

        let stem = Path::new(name).file_stem().unwrap_or_default();
        Ok(Self {
            name: stem.to_string_lossy().into(),
            channels,
            rate,
            samples: samples.into(),
        })
    }

    /// The file's name without its extension. Traces and replays use it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The wave, from −1 to 1. In stereo, left and right take turns.
    pub fn samples(&self) -> &[f32] {
        &self.samples
    }
}
