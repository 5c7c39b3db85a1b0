//! What would reach the speaker, measured as numbers.

mod support;

use std::num::NonZero;

use assets::survivor::{MUSIC, SOUNDS};
use shared::runner::Mixer;
use shared::{Cue, Folder, Sound};
use support::{assert_near, scratch};

/// A mixer as a usual sound card wants it: stereo, 48,000 samples a second.
/// The wave is its left channel.
fn speaker() -> (Mixer, impl Iterator<Item = f32>) {
    let (mixer, wave) = Mixer::new(NonZero::new(2).unwrap(), NonZero::new(48_000).unwrap());
    (mixer, wave.step_by(2))
}

fn peak(wave: impl Iterator<Item = f32>) -> f32 {
    wave.fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn cycles(wave: &[f32]) -> u32 {
    let rises = wave
        .windows(2)
        .filter(|pair| pair[0] < 0.1 && pair[1] >= 0.1);
    rises.count() as u32
}

/// A tenth of a second of 440 Hz at a quarter of full volume, by way of a WAV file.
fn tone(channels: u16, rate: u32) -> Sound {
    let root = scratch(&format!("{channels}-{rate}"));
    let spec = hound::WavSpec {
        channels,
        sample_rate: rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = hound::WavWriter::create(root.join("tone.wav"), spec).unwrap();
    for index in 0..rate / 10 {
        let angle = index as f32 / rate as f32 * 440.0 * std::f32::consts::TAU;
        for _ in 0..channels {
            file.write_sample((shared::math::sin(angle) * 8192.0) as i16)
                .unwrap();
        }
    }
    file.finalize().unwrap();
    Sound::load(&Folder::Disk(root), "tone.wav").unwrap()
}

#[test]
fn an_effect_plays_once() {
    let (mut mixer, mut wave) = speaker();
    mixer.play(Cue::Effect(Sound::load(&SOUNDS, "hit.wav").unwrap()));
    assert!(peak(wave.by_ref().take(48_000)) > 0.3);
    assert_eq!(peak(wave.take(4800)), 0.0);
}

#[test]
fn stopping_the_effects_silences_them_and_not_later_ones() {
    let (mut mixer, mut wave) = speaker();
    let hit = Sound::load(&SOUNDS, "hit.wav").unwrap();
    mixer.play(Cue::Effect(hit.clone()));
    mixer.play(Cue::StopEffects);
    assert_eq!(peak(wave.by_ref().take(4800)), 0.0);
    mixer.play(Cue::Effect(hit));
    assert!(peak(wave.take(48_000)) > 0.3);
}

#[test]
fn thirty_two_effects_at_once_do_not_clip() {
    let (mut mixer, wave) = speaker();
    let hit = Sound::load(&SOUNDS, "hit.wav").unwrap();
    for _ in 0..32 {
        mixer.play(Cue::Effect(hit.clone()));
    }
    assert!((0.8..1.0).contains(&peak(wave.take(9600))));
}

#[test]
fn music_loops_with_no_gap_or_click() {
    let (mut mixer, wave) = speaker();
    mixer.play(Cue::Music(Some(tone(1, 22_050))));
    let four_laps: Vec<f32> = wave.take(4 * 4800).collect();

    // This tone never moves by more than 0.0144 in a sample, and never rests.
    assert!(peak(four_laps.windows(2).map(|pair| pair[1] - pair[0])) < 0.015);
    assert!(
        four_laps
            .windows(4)
            .all(|few| peak(few.iter().copied()) > 0.01)
    );
}

#[test]
fn new_music_replaces_the_old_and_none_stops_it() {
    let (mut mixer, mut wave) = speaker();
    let music = tone(1, 32_000);
    mixer.play(Cue::Music(Some(music.clone())));
    mixer.play(Cue::Music(Some(music)));
    assert_near(peak(wave.by_ref().take(9600)), 0.25, 0.01);

    mixer.play(Cue::Music(None));
    assert_eq!(peak(wave.skip(10).take(4800)), 0.0);
}

#[test]
fn mono_or_stereo_at_any_rate_keeps_its_pitch() {
    for (channels, rate) in [(1, 8000), (2, 44_100), (2, 96_000)] {
        let (mut mixer, wave) = speaker();
        mixer.play(Cue::Effect(tone(channels, rate)));
        let heard: Vec<f32> = wave.take(9600).collect();
        assert_eq!(cycles(&heard), 44, "{channels} channels at {rate} Hz");
    }
}

#[test]
fn mp3_and_ogg_play_too() {
    // Each holds half a second of 440 Hz at a quarter of full volume.
    let samples = Folder::Disk(support::root().join("tests/samples"));
    for name in ["tone.mp3", "tone.ogg"] {
        let (mut mixer, wave) = speaker();
        mixer.play(Cue::Effect(Sound::load(&samples, name).unwrap()));
        let heard: Vec<f32> = wave.take(48_000).collect();
        assert_near(cycles(&heard), 220.0, 2.0);
        assert_near(peak(heard.into_iter()), 0.25, 0.03);
    }
}

#[test]
fn a_sound_is_decoded_once_and_shared() {
    let music = Sound::load(&MUSIC, "meadow.wav").unwrap();
    assert!(std::ptr::eq(music.samples(), music.clone().samples()));
    assert_eq!(music.name(), "meadow");
}

#[test]
fn a_file_that_is_not_a_sound_is_named_in_the_error() {
    let error = Sound::load(&assets::survivor::ART, "orb.png").unwrap_err();
    assert!(
        error.to_string().contains("orb.png: is not in a format"),
        "{error}"
    );
}
