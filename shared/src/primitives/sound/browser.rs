//! Reading a sound file on the book's site. Every decoder adds to the download,
//! so there is only the smallest: hound, which reads plain WAV. A shipped game
//! has them all.

use hound::{SampleFormat, WavReader};

use super::wav::Wav;
use super::wave::Wave;
use crate::basics::error::{Error, Result};

const NOT_PLAIN: &str = "cannot be played in a browser: \
                         save it as a 16-bit PCM WAV, in mono or stereo";

pub fn decode(file: &[u8]) -> Result<Wave> {
    let wav = Wav::find(file)?.ok_or_else(|| Error::new(NOT_PLAIN))?;
    let file = wav.to_file()?;
    let reader = WavReader::new(&file[..]).map_err(|_| Error::new(NOT_PLAIN))?;
    let format = reader.spec();
    if format.channels > 2 {
        return Err(Error::new(NOT_PLAIN));
    }

    let samples: hound::Result<Vec<f32>> = match format.sample_format {
        SampleFormat::Float => reader.into_samples().collect(),
        SampleFormat::Int => {
            let loudest = (1_u32 << (format.bits_per_sample.min(32) - 1)) as f32;
            let scale = |sample: hound::Result<i32>| Ok(sample? as f32 / loudest);
            reader.into_samples().map(scale).collect()
        }
    };
    let mut wave = Wave::new(format.channels, format.sample_rate)?;
    wave.append(&samples.map_err(|_| Error::new(NOT_PLAIN))?)?;
    Ok(wave)
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use hound::{Sample, WavSpec, WavWriter};

    use super::*;

    fn wav<S: Sample + Copy>(channels: u16, bits: u16, kind: SampleFormat, sample: S) -> Vec<u8> {
        let format = WavSpec {
            channels,
            sample_rate: 8000,
            bits_per_sample: bits,
            sample_format: kind,
        };
        let mut file = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut file, format).unwrap();
        for _ in 0..60 {
            writer.write_sample(sample).unwrap();
        }
        writer.finalize().unwrap();
        file.into_inner()
    }

    #[test]
    fn a_plain_wav_of_any_depth_plays() {
        let mut streamed = wav(1, 16, SampleFormat::Int, -1 << 14);
        streamed[4..8].fill(0xff);
        streamed[40..44].fill(0xff);
        for file in [
            streamed,
            wav(1, 8, SampleFormat::Int, -1 << 6),
            wav(2, 24, SampleFormat::Int, -1 << 22),
            wav(2, 32, SampleFormat::Int, -1 << 30),
            wav(2, 32, SampleFormat::Float, -0.5),
        ] {
            assert_eq!(decode(&file).unwrap().samples, [-0.5; 60]);
        }
    }

    #[test]
    fn any_other_sound_is_refused_with_the_browser_as_the_cause() {
        let mut adpcm = wav(1, 16, SampleFormat::Int, 0);
        adpcm[20] = 2;
        for file in [b"OggS".to_vec(), adpcm, wav(6, 16, SampleFormat::Int, 0)] {
            assert_eq!(decode(&file).unwrap_err().to_string(), NOT_PLAIN);
        }
    }
}
