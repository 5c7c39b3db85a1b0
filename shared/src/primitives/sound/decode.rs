//! Reading a sound file with symphonia. rodio can call it for us, but then a
//! file that goes wrong halfway simply ends there, and nobody is told.

use std::borrow::Cow;
use std::io::Cursor;

use symphonia::core::codecs::audio::well_known::CODEC_ID_OPUS;
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder};
use symphonia::core::errors::Error as Fault;
use symphonia::core::formats::{FormatReader, Track, TrackType};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use symphonia::default::{get_codecs, get_probe};

use super::surround;
use super::wav::Wav;
use super::wave::{CUT_OFF, DAMAGED, JOINED, Wave};
use crate::basics::error::{Error, Result};

const UNKNOWN: &str = "is not in a format that can be played, or is damaged: \
                       save it as 16-bit WAV, FLAC, MP3 or Ogg Vorbis";
const ODD_WAV: &str = "is a kind of WAV that cannot be played: save it as 16-bit PCM";
const OPUS: &str = "is Opus, which cannot be played: save it as Ogg Vorbis";
const INCOMPLETE: &str = "is cut off or damaged: part of its sound is missing";
const MIXED: &str = "joins sounds that differ in rate or channels: \
                     save it again from a sound editor";

/// The most samples of one channel that a packet of MP3 holds.
const MP3_PACKET: i64 = 1152;

pub fn decode(file: &[u8]) -> Result<Wave> {
    let wav = Wav::find(file)?;
    let file = match &wav {
        Some(wav) => Cow::Owned(wav.to_file()?),
        None => Cow::Borrowed(without_flac_tag(file)),
    };
    let mut reader = open(&file)?;
    let (_, format) = sound_track(&*reader)?;
    let channels = format.channels.as_ref().map_or(0, |all| all.count());
    let mut wave = Wave::new(channels.min(2) as u16, format.sample_rate.unwrap_or(0))?;

    while read_stream(&mut *reader, &mut wave)? == Ending::AnotherStream {
        let (_, next) = sound_track(&*reader)?;
        if (next.sample_rate, &next.channels) != (format.sample_rate, &format.channels) {
            return Err(Error::new(MIXED));
        }
    }

    if file.starts_with(b"OggS") && !ogg_is_whole(&file) {
        return Err(Error::new(CUT_OFF));
    }
    if let (Some(frames), Some(block)) = (wav.and_then(|wav| wav.frames), format.frames_per_block) {
        let channels = usize::from(wave.channels.get());
        // Only the filling of the last block may go, in case the count is wrong.
        if (wave.samples.len() / channels).abs_diff(frames) < block as usize {
            wave.samples.truncate(frames * channels);
        }
    }
    if channels > 2 {
        surround::fit(&mut wave.samples);
    }
    Ok(wave)
}

/// Some taggers end a FLAC file with an ID3v1 tag, which symphonia takes for a broken packet.
fn without_flac_tag(file: &[u8]) -> &[u8] {
    match file.split_last_chunk::<128>() {
        Some((sound, tag)) if file.starts_with(b"fLaC") && tag.starts_with(b"TAG") => sound,
        _ => file,
    }
}

fn open(file: &[u8]) -> Result<Box<dyn FormatReader + '_>> {
    // If it could seek, symphonia would guess the length of an MP3 that does
    // not state one, and stop at its guess.
    let source = Box::new(ReadOnlySource::new(Cursor::new(file)));
    let stream = MediaSourceStream::new(source, <_>::default());
    let reader = get_probe().probe(&<_>::default(), stream, <_>::default(), <_>::default());
    reader.map_err(|fault| match (file.get(..4), file.get(8..12), fault) {
        (_, Some(b"WAVE"), _) => Error::new(ODD_WAV),
        (Some(b"OggS" | b"fLaC"), _, fault @ (Fault::IoError(_) | Fault::DecodeError(_))) => {
            explain(fault)
        }
        _ => Error::new(UNKNOWN),
    })
}

fn sound_track(reader: &dyn FormatReader) -> Result<(Track, AudioCodecParameters)> {
    let track = reader.default_track(TrackType::Audio);
    let format = track.and_then(|track| track.codec_params.as_ref()?.audio());
    let both = track.cloned().zip(format.cloned());
    both.ok_or_else(|| Error::new(UNKNOWN))
}

fn decoder_for(format: &AudioCodecParameters) -> Result<Box<dyn AudioDecoder>> {
    let decoder = get_codecs().make_audio_decoder(format, &<_>::default());
    decoder.map_err(|_| match format.codec {
        CODEC_ID_OPUS => Error::new(OPUS),
        _ => Error::new(UNKNOWN),
    })
}

/// What comes after a stream. An Ogg file may hold several, end to end.
#[derive(PartialEq)]
enum Ending {
    AnotherStream,
    EndOfFile,
}

/// Adds one stream to `wave`, without the silence that its encoder put round it.
fn read_stream(reader: &mut dyn FormatReader, wave: &mut Wave) -> Result<Ending> {
    let (track, format) = sound_track(reader)?;
    let mut decoder = decoder_for(&format)?;
    let mut samples = Vec::new();
    // Times and lengths are counted in samples of one channel.
    let (mut start, mut end, mut heard, mut longest) = (None, 0, 0, 0);

    let ending = loop {
        let packet = match reader.next_packet() {
            Ok(Some(packet)) if packet.track_id == track.id => packet,
            Ok(Some(_)) => continue,
            Ok(None) => break Ending::EndOfFile,
            Err(Fault::ResetRequired) => break Ending::AnotherStream,
            Err(fault) => return Err(explain(fault)),
        };
        let time = packet.pts.get() + packet.trim_start.get() as i64;
        start.get_or_insert(time);
        end = time + packet.dur.get() as i64;
        longest = longest.max(end - time);

        // A bad packet leaves the sound short, which is found out below.
        let Ok(sound) = decoder.decode(&packet) else {
            continue;
        };
        heard += sound.frames() as i64;
        sound.copy_to_vec_interleaved(&mut samples);
        if sound.num_planes() > 2 {
            samples = surround::to_stereo(&samples, sound.spec().channels());
        }
        wave.append(&samples)?;
    };

    // A length may be one packet off, if an MP3's encoder counted its header.
    let slack = longest.min(MP3_PACKET);
    let timed = end - start.unwrap_or(0);
    let stated = track.num_frames.map(|frames| frames as i64);
    if stated.is_some_and(|stated| timed.max(heard) > stated + 2 * MP3_PACKET) {
        return Err(Error::new(JOINED));
    }
    if heard + slack < stated.unwrap_or(timed) {
        return Err(Error::new(INCOMPLETE));
    }
    Ok(ending)
}

/// symphonia misses a cut that falls in the first pages of a later stream.
fn ogg_is_whole(file: &[u8]) -> bool {
    const ENDS_A_STREAM: u8 = 4;
    let last_page = file.windows(5).rposition(|five| five == b"OggS\0");
    let page = &file[last_page.unwrap_or(0)..];
    // A page is a header of 27 bytes, the sizes of its pieces, and the pieces.
    let parts = page
        .get(26)
        .and_then(|&count| page[27..].split_at_checked(count.into()));
    parts.is_some_and(|(sizes, pieces)| {
        let size: usize = sizes.iter().copied().map(usize::from).sum();
        page[5] & ENDS_A_STREAM != 0 && pieces.len() >= size
    })
}

fn explain(fault: Fault) -> Error {
    Error::new(match fault {
        // The file is in memory, so the only way for reading to fail is to run out.
        Fault::IoError(_) => CUT_OFF,
        _ => DAMAGED,
    })
}
