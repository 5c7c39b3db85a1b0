//! Saves clips as 16-bit mono WAV files.

use std::error::Error;
use std::fs;
use std::io::Cursor;
use std::path::Path;

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::synth::{Clip, SAMPLE_RATE};

/// Writes the file unless it already holds this sound, since a fresh timestamp
/// would rebuild the lessons. Returns whether it wrote.
pub fn save(clip: &Clip, path: &Path) -> Result<bool, Box<dyn Error>> {
    let bytes = encode(clip)?;
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(false);
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, bytes)?;
    Ok(true)
}

fn encode(clip: &Clip) -> hound::Result<Vec<u8>> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE as u32,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec)?;
    for sample in &clip.samples {
        writer.write_sample((sample * f64::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::noise;

    #[test]
    fn a_file_is_written_only_when_its_sound_changes() {
        let path = std::env::temp_dir().join(format!("forge-sound-{}.wav", std::process::id()));
        let wrote = [1, 1, 2].map(|seed| save(&noise(0.01, seed), &path).unwrap());
        fs::remove_file(path).unwrap();
        assert_eq!(wrote, [true, false, true]);
    }
}
