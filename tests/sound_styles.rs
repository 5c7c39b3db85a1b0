//! Volume, pitch, pan, loops and stopping, measured in what would reach the speaker.

#[allow(dead_code)]
#[path = "../book/samples/engine.rs"]
mod engine;
mod support;

use std::f32::consts::TAU;
use std::num::NonZero;

use shared::runner::Mixer;
use shared::{Audio, Context, Cue, Event, Game, Key, Sound, SoundStyle, math};
use support::assert_near;

const RATE: usize = 48_000;
const TENTH: usize = RATE / 10;
const PLAIN: SoundStyle = SoundStyle::new();

/// A mixer, and somebody who listens to it.
struct Listener {
    mixer: Mixer,
    wave: Box<dyn Iterator<Item = f32>>,
}

impl Listener {
    fn new() -> Self {
        Self::with_channels(2)
    }

    fn with_channels(channels: u16) -> Self {
        let rate = NonZero::new(RATE as u32).unwrap();
        let (mixer, wave) = Mixer::new(NonZero::new(channels).unwrap(), rate);
        let wave = Box::new(wave);
        Self { mixer, wave }
    }

    /// Does what the game has asked, and gives the left and the right of what follows.
    fn hear(&mut self, audio: &mut Audio, length: usize) -> [Vec<f32>; 2] {
        self.mixer.set_music_volume(audio.music_volume());
        self.mixer.set_music_paused(audio.is_music_paused());
        self.play(audio.take_cues());
        let both: Vec<f32> = self.wave.by_ref().take(2 * length).collect();
        [0, 1].map(|side| both[side..].iter().step_by(2).copied().collect())
    }

    /// The left side's peak, once any change of volume is over.
    fn level(&mut self, audio: &mut Audio) -> f32 {
        peak(&self.hear(audio, 2 * TENTH)[0][TENTH..])
    }

    fn play(&mut self, cues: Vec<Cue>) {
        cues.into_iter().for_each(|cue| self.mixer.play(cue));
    }
}

/// A second of 400 Hz, at a quarter of full volume.
fn tone() -> Sound {
    let wave = |index: u32| math::sin((index % 80) as f32 / 80.0 * TAU) / 4.0;
    let samples: Vec<f32> = (0..32_000).map(wave).collect();
    Sound::from_samples("tone", 32_000, &samples).unwrap()
}

/// One level that never changes, so that all that is heard is the volume.
fn steady() -> Sound {
    Sound::from_samples("steady", 8000, &[0.25; 80]).unwrap()
}

fn peak(wave: &[f32]) -> f32 {
    assert!(wave.iter().all(|sample| sample.is_finite()));
    wave.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn cycles(wave: &[f32]) -> u32 {
    let rises = wave.windows(2).filter(|it| it[0] < 0.1 && it[1] >= 0.1);
    rises.count() as u32
}

fn largest_jump(wave: &[f32]) -> f32 {
    let jumps: Vec<f32> = wave.windows(2).map(|it| it[1] - it[0]).collect();
    peak(&jumps)
}

fn played(style: SoundStyle, length: usize) -> [Vec<f32>; 2] {
    let mut audio = Audio::default();
    audio.play_styled(&tone(), style);
    Listener::new().hear(&mut audio, length)
}

#[test]
fn volume_multiplies_the_wave() {
    for volume in [0.0, 0.5, 1.0, 2.0] {
        let [left, right] = played(PLAIN.volume(volume), TENTH);
        assert_near(peak(&left), 0.25 * f64::from(volume), 0.002);
        assert_eq!(left, right);
    }
}

#[test]
fn twice_the_pitch_is_twice_the_waves_in_half_the_time() {
    let [left, _] = played(PLAIN.pitch(2.0), RATE);
    assert_eq!(cycles(&left[..TENTH]), 80);
    assert_eq!(cycles(&left[..RATE / 2]), 400);
    assert_eq!(peak(&left[RATE / 2 + 1..]), 0.0);
}

#[test]
fn panning_turns_the_other_side_down() {
    for (pan, left, right) in [(-1.0, 0.25, 0.0), (0.5, 0.125, 0.25), (1.0, 0.0, 0.25)] {
        let heard = played(PLAIN.pan(pan), TENTH);
        assert_near(peak(&heard[0]), left, 0.002);
        assert_near(peak(&heard[1]), right, 0.002);
    }
}

#[test]
fn a_card_with_one_speaker_plays_both_sides() {
    for pan in [-1.0, 1.0] {
        let mut audio = Audio::default();
        audio.play_styled(&tone(), PLAIN.pan(pan));
        assert_near(Listener::with_channels(1).level(&mut audio), 0.125, 0.002);
    }
}

#[test]
fn odd_numbers_give_the_nearest_style_that_makes_sense() {
    assert_eq!(PLAIN.pitch(f32::NAN).pan(f32::NAN), PLAIN);
    for odd in [f32::NAN, -1.0, f32::NEG_INFINITY] {
        assert_eq!(PLAIN.volume(odd), PLAIN.volume(0.0));
    }
    for low in [0.0, -1.0, f32::NEG_INFINITY] {
        assert_eq!(cycles(&played(PLAIN.pitch(low), RATE)[0]), 50);
    }
    let huge = PLAIN.volume(f32::INFINITY).pitch(1e30).pan(f32::MAX);
    assert_eq!(huge, PLAIN.volume(4.0).pitch(8.0).pan(1.0));
    assert!((0.8..1.0).contains(&peak(&played(huge, TENTH)[1])));
}

#[test]
fn stopping_one_effect_leaves_the_others() {
    let (mut audio, mut listener) = (Audio::default(), Listener::new());
    let on_the_left = audio.play_styled(&tone(), PLAIN.pan(-1.0));
    audio.play_styled(&tone(), PLAIN.pan(1.0));
    assert_near(listener.level(&mut audio), 0.25, 0.002);

    audio.stop_effect(on_the_left);
    let [left, right] = listener.hear(&mut audio, 2 * TENTH);
    assert_eq!(peak(&left[TENTH..]), 0.0);
    assert_near(peak(&right[TENTH..]), 0.25, 0.002);
}

#[test]
fn the_name_of_an_effect_that_has_ended_does_nothing() {
    let (mut audio, mut listener) = (Audio::default(), Listener::new());
    let ended = audio.play_styled(&steady(), PLAIN);
    assert_eq!(listener.level(&mut audio), 0.0);

    audio.play_looping(&steady(), PLAIN);
    audio.change_effect(ended, PLAIN.volume(2.0));
    audio.stop_effect(ended);
    audio.stop_effect(ended);
    assert_near(listener.level(&mut audio), 0.25, 0.002);
}

#[test]
fn a_loop_has_no_seam_and_changes_and_stops_with_no_click() {
    let (mut audio, mut listener) = (Audio::default(), Listener::new());
    let engine = audio.play_looping(&steady(), PLAIN);
    let [mut heard, _] = listener.hear(&mut audio, TENTH);
    for volume in [2.0, 0.0, 1.0] {
        audio.change_effect(engine, PLAIN.volume(volume).pitch(volume));
        heard.extend(&listener.hear(&mut audio, TENTH)[0]);
        assert_near(heard[heard.len() - 1], 0.25 * f64::from(volume), 0.002);
    }
    audio.stop_effect(engine);
    heard.extend(&listener.hear(&mut audio, TENTH)[0]);
    assert_eq!(heard.last(), Some(&0.0));
    assert!(largest_jump(&heard) < 0.003);
}

#[test]
fn the_music_turns_down_and_pauses_with_no_click() {
    let (mut audio, mut listener) = (Audio::default(), Listener::new());
    audio.play_music(&steady());
    let mut heard = Vec::new();
    for (volume, paused, level) in [(1.0, false, 0.25), (0.4, false, 0.1), (0.4, true, 0.0)] {
        audio.set_music_volume(volume);
        audio.set_music_paused(paused);
        heard.extend(&listener.hear(&mut audio, TENTH)[0]);
        assert_near(heard[heard.len() - 1], level, 0.001);
    }
    assert!(largest_jump(&heard) < 0.003);
}

#[test]
fn new_music_has_the_volume_from_its_first_sample_and_effects_do_not() {
    let (mut audio, mut listener) = (Audio::default(), Listener::new());
    audio.set_music_volume(f32::NAN);
    audio.play_music(&steady());
    assert_eq!(audio.music_volume(), 0.0);
    assert_eq!(peak(&listener.hear(&mut audio, TENTH)[0]), 0.0);

    audio.play(&tone());
    assert_near(listener.level(&mut audio), 0.25, 0.002);
}

#[test]
fn loops_are_held_while_the_game_stands_still() {
    let (mut audio, mut listener) = (Audio::default(), Listener::new());
    audio.play_looping(&steady(), PLAIN);
    for (paused, level) in [(false, 0.25), (true, 0.0), (false, 0.25)] {
        listener.mixer.set_loops_paused(paused);
        assert_near(listener.level(&mut audio), level, 0.001);
    }
}

#[test]
fn after_a_rewind_the_loops_of_that_moment_play_and_their_names_still_work() {
    let until_the_rewind = |audio: &mut Audio| {
        let stopped = audio.play_looping(&steady(), PLAIN);
        audio.stop_effect(stopped);
        audio.play_styled(&tone(), PLAIN);
        let engine = audio.play_looping(&steady(), PLAIN);
        audio.change_effect(engine, PLAIN.volume(0.4));
        engine
    };
    let (mut audio, mut listener) = (Audio::default(), Listener::new());
    let first_time = until_the_rewind(&mut audio);
    audio.play_looping(&steady(), PLAIN);
    listener.hear(&mut audio, TENTH);

    // A rewind plays the game again from its start, and throws the cues away.
    let mut audio = Audio::default();
    let engine = until_the_rewind(&mut audio);
    audio.take_cues();
    listener.play(audio.catch_up_cues());
    assert_eq!(engine, first_time);
    assert_near(listener.level(&mut audio), 0.1, 0.001);

    audio.stop_effect(engine);
    assert_eq!(listener.level(&mut audio), 0.0);
}

#[test]
fn a_loop_started_in_every_update_does_not_pile_up_for_ever() {
    let (mut audio, mut listener) = (Audio::default(), Listener::new());
    for _ in 0..200 {
        audio.play_looping(&steady(), PLAIN.volume(0.01));
    }
    assert_near(listener.level(&mut audio), 64.0 * 0.0025, 0.001);

    audio.stop_effects();
    assert_eq!(listener.level(&mut audio), 0.0);
    assert_eq!(audio.catch_up_cues(), [Cue::StopEffects]);
}

#[test]
fn a_sound_from_bad_samples_is_named_in_the_error() {
    for (rate, samples, cause) in [
        (8000, &[][..], "has no sound in it"),
        (8000, &[0.0, f32::NAN], "sample 1 is not a number"),
        (0, &[0.0], "has 0 samples a second"),
        (u32::MAX, &[0.0], "needs from 1000 to 384000"),
    ] {
        let error = Sound::from_samples("zap", rate, samples).unwrap_err();
        let said = error.to_string();
        assert!(said.contains("zap") && said.contains(cause), "{said}");
    }
    let loud = Sound::from_samples("zap", 8000, &[f32::INFINITY, -7.0]).unwrap();
    assert_eq!(loud.samples(), [1.0, -1.0]);
}

#[test]
fn the_engine_is_heard_once_and_rises_with_the_speed() {
    let (mut ctx, mut listener) = (Context::new(0, 60), Listener::new());
    let mut car = engine::Car::new(&mut ctx).unwrap();
    let mut drive = |event| {
        ctx.input.apply(event);
        (0..70).for_each(|_| car.update(&mut ctx));
        let cues = ctx.audio.take_cues();
        let names = cues.iter().filter_map(Cue::sound).map(Sound::name);
        let started = names.collect::<Vec<_>>().join(" ");
        listener.play(cues);
        let [left, _] = listener.hear(&mut ctx.audio, 2 * TENTH);
        (started, cycles(&left[TENTH..]))
    };
    let key = Key::ArrowRight.into();
    assert_eq!(drive(Event::Pressed(key)), ("hum".into(), 30));
    assert_eq!(drive(Event::Released(key)), (String::new(), 0));
}
