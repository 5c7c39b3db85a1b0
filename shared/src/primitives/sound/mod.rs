//! A sound in memory.

pub mod audio;
#[cfg(any(all(target_arch = "wasm32", not(feature = "shipped")), test))]
mod browser;
#[cfg(any(not(target_arch = "wasm32"), feature = "shipped"))]
mod decode;
#[cfg(any(not(target_arch = "wasm32"), feature = "shipped"))]
mod surround;
mod wav;
mod wave;

use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;

#[cfg(all(target_arch = "wasm32", not(feature = "shipped")))]
use browser::decode;
#[cfg(any(not(target_arch = "wasm32"), feature = "shipped"))]
use decode::decode;

use super::folder::Folder;
use crate::basics::error::Result;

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
    /// Decodes a WAV, FLAC, MP3 or Ogg Vorbis file. Do it once, before the loop.
    pub fn load(folder: &Folder, name: &str) -> Result<Self> {
        let wave = decode(&folder.read(name)?).map_err(|problem| folder.error(name, problem))?;
        if wave.samples.is_empty() {
            return Err(folder.error(name, "has no sound in it"));
        }

        let stem = Path::new(name).file_stem().unwrap_or_default();
        Ok(Self {
            name: stem.to_string_lossy().into(),
            channels: wave.channels,
            rate: wave.rate,
            samples: wave.samples.into(),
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
