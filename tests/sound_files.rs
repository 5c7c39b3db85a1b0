//! A student's own sounds load as a player plays them, or say what is wrong.
//! `samples/saved/make.sh` made the files that a test cannot make for itself.

mod support;

use std::f32::consts::{FRAC_1_SQRT_2, TAU};
use std::fs;
use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};
use shared::{Folder, Result, Sound};
use support::{assert_near, scratch};

/// The length of the tone, which is the same in every file.
const LENGTH: usize = 4000;

fn tone(index: usize) -> f32 {
    0.5 * shared::math::sin((index % 20) as f32 / 20.0 * TAU)
}

fn saved(name: &str) -> Vec<u8> {
    fs::read(support::root().join("tests/samples/saved").join(name)).unwrap()
}

/// A WAV with the tone in each channel, as loud as `volumes` says.
fn wav(sample_format: SampleFormat, bits: u16, volumes: &[f32]) -> Vec<u8> {
    let spec = WavSpec {
        channels: volumes.len() as u16,
        sample_rate: 8000,
        bits_per_sample: bits,
        sample_format,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec).unwrap();
    for index in 0..LENGTH {
        for sample in volumes.iter().map(|volume| volume * tone(index)) {
            let whole = (sample * (1_u32 << (bits - 1)) as f32) as i32;
            match sample_format {
                SampleFormat::Float => writer.write_sample(sample).unwrap(),
                SampleFormat::Int => writer.write_sample(whole).unwrap(),
            }
        }
    }
    writer.finalize().unwrap();
    file.into_inner()
}

fn plain() -> Vec<u8> {
    wav(SampleFormat::Int, 16, &[1.0])
}

fn load(file: &[u8]) -> Result<Vec<f32>> {
    let test = std::thread::current().name().unwrap().to_owned();
    let folder = scratch(&test);
    fs::write(folder.join("sound"), file).unwrap();
    Ok(Sound::load(&Folder::Disk(folder), "sound")?
        .samples()
        .to_vec())
}

/// One sample early or late would be 0.1 off, on average.
#[track_caller]
fn assert_tone(samples: &[f32], volume: f32) {
    assert_eq!(samples.len(), LENGTH);
    let off = |index| (samples[index] - volume * tone(index)).abs();
    assert_near((0..LENGTH).map(off).sum::<f32>() / LENGTH as f32, 0.0, 0.02);
}

#[track_caller]
fn assert_stereo_tone(file: &[u8], volumes: [f32; 2]) {
    let samples = load(file).unwrap();
    for (side, volume) in volumes.into_iter().enumerate() {
        let side: Vec<f32> = samples.iter().copied().skip(side).step_by(2).collect();
        assert_tone(&side, volume);
    }
}

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let error = load(file).map(|samples| samples.len()).unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
}

#[test]
fn a_packed_sound_starts_and_ends_where_the_original_did() {
    for name in ["tone.ogg", "tone.mp3", "tone.flac", "ima.wav", "ms.wav"] {
        println!("{name}");
        assert_tone(&load(&saved(name)).unwrap(), 1.0);
    }
}

#[test]
fn a_wav_may_have_any_usual_depth() {
    for bits in [8, 16, 24, 32] {
        assert_tone(&load(&wav(SampleFormat::Int, bits, &[1.0])).unwrap(), 1.0);
    }
    assert_stereo_tone(&wav(SampleFormat::Float, 32, &[1.0, 0.5]), [1.0, 0.5]);
}

#[test]
fn wrong_sizes_in_the_header_of_a_wav_do_no_harm() {
    let (riff, data) = (8036, 8000);
    for sizes in [
        (riff - 8, data),
        (riff + 8, data + 44),
        // Sent through a pipe by ffmpeg and by sox, and never finished.
        (u32::MAX, u32::MAX),
        (0x7fff_f024, 0x7fff_f000),
        (36, 0),
        (0, 0),
    ] {
        let mut file = plain();
        file[4..8].copy_from_slice(&sizes.0.to_le_bytes());
        file[40..44].copy_from_slice(&sizes.1.to_le_bytes());
        assert_eq!(load(&file), load(&plain()), "{sizes:?}");
    }
}

#[test]
fn notes_in_a_wav_are_not_played() {
    let (file, note) = (plain(), b"note\x03\0\0\0abc\0");
    let noted = [&file[..36], note, &file[36..], note].concat();
    assert_eq!(load(&noted).unwrap(), load(&file).unwrap());
}

#[test]
fn an_mp3_that_does_not_state_its_length_plays_to_its_end() {
    // Four seconds, and the encoder's silence, which nothing marks as such.
    assert_eq!(load(&saved("piped.mp3")).unwrap().len(), 32_000 + 1408);
}

#[test]
fn a_tag_at_the_end_is_not_damage() {
    for name in ["tone.ogg", "tone.mp3", "tone.flac"] {
        let tagged = [&saved(name), &b"TAG"[..], &[0; 125]].concat();
        assert!(
            load(&tagged).unwrap() == load(&saved(name)).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn joined_oggs_play_whole() {
    let (short, long) = (saved("tone.ogg"), saved("long.ogg"));
    let samples = load(&[&short[..], &long, &short].concat()).unwrap();
    assert_eq!(samples.len(), 14 * LENGTH);
    for part in samples.chunks(LENGTH) {
        assert_tone(part, 1.0);
    }
}

#[test]
fn joined_files_that_cannot_play_whole_are_refused() {
    let mixed = [saved("tone.ogg"), saved("faster.ogg")].concat();
    assert_refused(&mixed, "differ in rate");
    for file in [plain(), saved("tone.mp3")] {
        assert_refused(&file.repeat(2), "as if files were joined");
    }
}

#[test]
fn every_channel_of_surround_sound_is_heard_on_its_own_side() {
    let side = FRAC_1_SQRT_2;
    assert_stereo_tone(&saved("centre.ogg"), [side, side]);

    // The front pair, the centre, the bass, and two more pairs.
    let (left, right, both) = ([side, 0.0], [0.0, side], [side, side]);
    let heard = [[1.0, 0.0], [0.0, 1.0], both, both, left, right, left, right];
    for channels in 3..=8 {
        for (channel, &expected) in heard[..channels].iter().enumerate() {
            let mut volumes = vec![0.0; channels];
            volumes[channel] = 1.0;
            assert_stereo_tone(&wav(SampleFormat::Int, 16, &volumes), expected);
        }
    }
}

#[test]
fn a_mix_that_would_pass_full_volume_is_turned_down_to_it() {
    assert_stereo_tone(&wav(SampleFormat::Int, 16, &[1.0; 8]), [2.0, 2.0]);
}

#[test]
fn a_file_that_is_cut_off_is_refused() {
    let names = ["tone.ogg", "long.ogg", "tone.flac", "tone.mp3", "ms.wav"];
    for file in names.map(saved).into_iter().chain([plain()]) {
        for fifths in 2..5 {
            assert_refused(&file[..file.len() * fifths / 5], "is cut off");
        }
    }
    let twice = saved("tone.ogg").repeat(2);
    assert_refused(&twice[..twice.len() - 100], "is cut off");
}

#[test]
fn a_damaged_file_is_refused() {
    let mut holed = saved("long.ogg");
    holed[5000..5010].fill(0);
    assert_refused(&holed, "damaged");

    let mut no_rate = plain();
    no_rate[24..28].fill(0);
    assert_refused(&no_rate, "is damaged");
    assert_refused(&wav(SampleFormat::Float, 32, &[f32::NAN]), "is damaged");
}

#[test]
fn a_whole_file_that_cannot_be_played_is_called_what_it_is() {
    assert_refused(&saved("tone.opus"), "is Opus");
    assert_refused(&saved("gsm.wav"), "is a kind of WAV that cannot be played");
}

#[test]
fn a_sound_may_last_from_one_sample_to_fifteen_minutes() {
    // At one sample a second.
    let lasting = |seconds: usize| {
        let mut file = plain()[..44 + 2 * seconds].to_vec();
        file[24..28].copy_from_slice(&1_u32.to_le_bytes());
        file[40..44].fill(0xff);
        file
    };
    assert_refused(&lasting(0), "has no sound in it");
    assert_eq!(load(&lasting(1)).unwrap().len(), 1);
    assert_eq!(load(&lasting(900)).unwrap().len(), 900);
    assert_refused(&lasting(901), "over the limit of 15 minutes");
}
