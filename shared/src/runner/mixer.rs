//! Many sounds in, one wave out. rodio does the adding up, and the converting
//! between rates and between mono and stereo.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::Source;
use rodio::source::{LimitSettings, Zero};

use crate::primitives::sound::Sound;
use crate::primitives::sound::audio::Cue;

/// How often the sound thread looks to see whether the music should pause.
const PAUSE_CHECK: Duration = Duration::from_millis(10);

/// Carries out [`Cue`]s.
pub struct Mixer {
    voices: rodio::mixer::Mixer,
    /// Set to end the music, which is playing on another thread.
    stop_music: Arc<AtomicBool>,
    pause_music: Arc<AtomicBool>,
    stop_effects: Arc<AtomicBool>,
}

impl Mixer {
    /// A mixer, and the endless wave that it makes: for a speaker to play, or
    /// for a test to measure.
    pub fn new(channels: NonZero<u16>, rate: NonZero<u32>) -> (Self, impl Source + Send) {
        let (voices, sum) = rodio::mixer::mixer(channels, rate);
        // rodio's mixer ends when it has nothing to play, so give it silence.
        voices.add(Zero::new(channels, rate));
        // Sounds add up, and a sum beyond ±1 would crackle. The limiter turns
        // everything down the instant that threatens, and eases back after.
        let wave = sum.limit(LimitSettings::default().with_attack(Duration::ZERO));
        let mixer = Self {
            voices,
            stop_music: Arc::default(),
            pause_music: Arc::default(),
            stop_effects: Arc::default(),
        };
        (mixer, wave)
    }

    /// Holds the music where it is, or lets it go on. Effects ring on.
    pub fn set_music_paused(&self, paused: bool) {
        self.pause_music.store(paused, Ordering::Relaxed);
    }

    /// Starts or stops a sound.
    pub fn play(&mut self, cue: Cue) {
        match cue {
            Cue::Effect(sound) => {
                let stop = Arc::clone(&self.stop_effects);
                self.voices.add(Voice::new(sound, false, stop));
            }
            Cue::StopEffects => {
                std::mem::take(&mut self.stop_effects).store(true, Ordering::Relaxed);
            }
            Cue::Music(music) => {
                std::mem::take(&mut self.stop_music).store(true, Ordering::Relaxed);
                if let Some(sound) = music {
                    self.start_music(sound);
                }
            }
        }
    }

    fn start_music(&self, sound: Sound) {
        let (stop, pause) = (Arc::clone(&self.stop_music), Arc::clone(&self.pause_music));
        let voice = Voice::new(sound, true, stop).pausable(false);
        self.voices
            .add(voice.periodic_access(PAUSE_CHECK, move |voice| {
                voice.set_paused(pause.load(Ordering::Relaxed));
            }));
    }
}

/// One playing of a sound. As with an animation and its atlas, the samples
/// are shared and only the place in them is its own.
struct Voice {
    sound: Sound,
    next: usize,
    loops: bool,
    stop: Arc<AtomicBool>,
}

impl Voice {
    fn new(sound: Sound, loops: bool, stop: Arc<AtomicBool>) -> Self {
        Self {
            sound,
            next: 0,
            loops,
            stop,
        }
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let samples = self.sound.samples();
        if self.stop.load(Ordering::Relaxed) {
            return None;
        }
        if self.loops {
            self.next %= samples.len();
        }
        self.next += 1;
        samples.get(self.next - 1).copied()
    }
}

impl Source for Voice {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        self.sound.channels
    }

    fn sample_rate(&self) -> NonZero<u32> {
        self.sound.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
