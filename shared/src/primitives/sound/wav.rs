//! The sizes in a WAV file's header, which are often wrong. A program that
//! writes to a pipe cannot go back to fill them in, and others miscount. The
//! decoders believe them, so each WAV is given true ones first.

use super::wave::{CUT_OFF, DAMAGED, JOINED};
use crate::basics::error::{Error, Result};

/// A size this large means "not known yet". Each program has its own number.
const UNKNOWN_SIZE: usize = 0x7fff_0000;

/// The parts of a WAV file that matter. Each is a *chunk*: a name, a size and
/// that many bytes.
#[derive(Debug, Default)]
pub struct Wav<'a> {
    format: &'a [u8],
    data: &'a [u8],
    /// The samples in each channel, if the file says. ADPCM fills up its last
    /// block with more.
    pub frames: Option<usize>,
}

impl<'a> Wav<'a> {
    /// Finds the chunks, or gives `None` if the file is no usual WAV.
    pub fn find(file: &'a [u8]) -> Result<Option<Self>> {
        if !file.starts_with(b"RIFF") || file.get(8..12) != Some(b"WAVE") {
            return Ok(None);
        }
        let mut wav = Self::default();
        let mut rest = &file[12..];
        loop {
            let (header, body) = rest
                .split_at_checked(8)
                .ok_or_else(|| Error::new(CUT_OFF))?;
            let (name, size) = (&header[..4], number(&header[4..]));
            let chunk = &body[..size.min(body.len())];
            // A chunk of an odd size has a spare byte after it.
            rest = body.get(chunk.len() + size % 2..).unwrap_or_default();
            match name {
                b"fmt " => wav.format = chunk,
                b"fact" => wav.frames = Some(number(chunk)),
                b"data" => {
                    let unfinished = size == 0 && number(&file[4..]) < file.len() - body.len();
                    wav.data = if unfinished { body } else { chunk };
                    // Some programs count the header in, so allow for that.
                    if (file.len() + 1..UNKNOWN_SIZE).contains(&size) {
                        return Err(Error::new(CUT_OFF));
                    }
                    if rest.starts_with(b"RIFF") {
                        return Err(Error::new(JOINED));
                    }
                    return Ok(Some(wav));
                }
                _ => {}
            }
        }
    }

    /// A file of only the format and the samples, with true sizes.
    pub fn to_file(&self) -> Result<Vec<u8>> {
        let Some(&[low, high]) = self.format.get(12..14) else {
            return Err(Error::new(DAMAGED));
        };
        let block = usize::from(u16::from_le_bytes([low, high])).max(1);
        let data = &self.data[..self.data.len() / block * block];
        let size = |bytes: usize| (bytes as u32).to_le_bytes();
        let parts: [&[u8]; _] = [
            b"RIFF",
            &size(20 + self.format.len() + data.len()),
            b"WAVEfmt ",
            &size(self.format.len()),
            self.format,
            b"data",
            &size(data.len()),
            data,
        ];
        Ok(parts.concat())
    }
}

/// The number in the first four bytes.
fn number(bytes: &[u8]) -> usize {
    let four = bytes.first_chunk().copied().unwrap_or_default();
    u32::from_le_bytes(four) as usize
}
