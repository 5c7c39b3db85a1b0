//! Samples on their way out of a file, and the rules that every format shares.

use std::num::NonZero;

use crate::basics::error::{Error, Result};

pub const CUT_OFF: &str = "is cut off: the end of the file is missing";
pub const DAMAGED: &str = "is damaged: part of it cannot be read";
pub const JOINED: &str = "goes on after its own end, as if files were joined: \
                          save it again from a sound editor";

/// The longest sound that will be held in memory.
const MAX_MINUTES: usize = 15;

#[derive(Debug)]
pub struct Wave {
    pub channels: NonZero<u16>,
    pub rate: NonZero<u32>,
    pub samples: Vec<f32>,
}

impl Wave {
    /// A wave with no samples yet.
    pub fn new(channels: u16, rate: u32) -> Result<Self> {
        Ok(Self {
            channels: NonZero::new(channels).ok_or_else(|| Error::new(DAMAGED))?,
            rate: NonZero::new(rate).ok_or_else(|| Error::new(DAMAGED))?,
            samples: Vec::new(),
        })
    }

    /// Adds samples at the end.
    pub fn append(&mut self, samples: &[f32]) -> Result<()> {
        // One NaN in the mixer would spoil every sound that plays with it.
        if samples.iter().any(|sample| !sample.is_finite()) {
            return Err(Error::new(DAMAGED));
        }
        self.samples.extend_from_slice(samples);

        let frames = self.samples.len() / usize::from(self.channels.get());
        if frames.div_ceil(self.rate.get() as usize) > MAX_MINUTES * 60 {
            return Err(Error::new(format!(
                "is over the limit of {MAX_MINUTES} minutes"
            )));
        }
        Ok(())
    }
}
