//! A sound in memory.

pub mod audio;
#[cfg(any(all(target_arch = "wasm32", not(feature = "shipped")), test))]
mod browser;
#[cfg(any(not(target_arch = "wasm32"), feature = "shipped"))]
mod decode;
pub mod style;
#[cfg(any(not(target_arch = "wasm32"), feature = "shipped"))]
mod surround;
mod wav;
mod wave;

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

#[cfg(all(target_arch = "wasm32", not(feature = "shipped")))]
use browser::decode;
#[cfg(any(not(target_arch = "wasm32"), feature = "shipped"))]
use decode::decode;

use super::folder::Folder;
use crate::basics::error::{Error, Result};
use wave::Wave;

/// The samples a second that a sound made by a game may have.
const RATES: RangeInclusive<u32> = 1000..=384_000;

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
        let stem = Path::new(name).file_stem().unwrap_or_default();
        Self::new(&stem.to_string_lossy(), wave).map_err(|problem| folder.error(name, problem))
    }

    /// A mono sound from numbers, with `rate` of them to a second. Samples
    /// beyond ±1 count as ±1. Traces and replays know it by `name`.
    ///
    /// ```
    /// use shared::Sound;
    ///
    /// // 400 waves a second, for a tenth of a second.
    /// let square = |index| if index % 20 < 10 { 0.2 } else { -0.2 };
    /// let samples: Vec<f32> = (0..800).map(square).collect();
    /// let beep = Sound::from_samples("beep", 8000, &samples)?;
    /// assert_eq!(beep.name(), "beep");
    /// # Ok::<(), shared::Error>(())
    /// ```
    pub fn from_samples(name: &str, rate: u32, samples: &[f32]) -> Result<Self> {
        let sound = mono_wave(rate, samples).and_then(|wave| Self::new(name, wave));
        sound.map_err(|problem| Error::about(format!("the sound \"{name}\""), problem))
    }

    fn new(name: &str, wave: Wave) -> Result<Self> {
        if wave.samples.is_empty() {
            return Err(Error::new("has no sound in it"));
        }
        Ok(Self {
            name: name.into(),
            channels: wave.channels,
            rate: wave.rate,
            samples: wave.samples.into(),
        })
    }

    /// The file's name without its extension, or the name given with the
    /// samples. Traces and replays use it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The wave, from −1 to 1. In stereo, left and right take turns.
    pub fn samples(&self) -> &[f32] {
        &self.samples
    }
}

fn mono_wave(rate: u32, samples: &[f32]) -> Result<Wave> {
    if !RATES.contains(&rate) {
        let (least, most) = RATES.into_inner();
        return Err(Error::new(format!(
            "has {rate} samples a second, and needs from {least} to {most}"
        )));
    }
    if let Some(index) = samples.iter().position(|sample| sample.is_nan()) {
        return Err(Error::new(format!("sample {index} is not a number (NaN)")));
    }
    let samples: Vec<f32> = samples.iter().map(|it| it.clamp(-1.0, 1.0)).collect();
    let mut wave = Wave::new(1, rate)?;
    wave.append(&samples)?;
    Ok(wave)
}
