//! Many sounds in, one wave out. rodio does the adding up, and the converting
//! between rates and between mono and stereo.

mod styled;

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::Source;
use rodio::source::{LimitSettings, Zero};

use crate::primitives::sound::Sound;
use crate::primitives::sound::audio::{Cue, EffectId};
use crate::primitives::sound::style::SoundStyle;
use styled::{Remote, Styled};

/// Carries out [`Cue`]s.
pub struct Mixer {
    voices: rodio::mixer::Mixer,
    channels: NonZero<u16>,
    rate: NonZero<u32>,
    /// Set to end the music, which is playing on another thread.
    stop_music: Arc<AtomicBool>,
    pause_music: Arc<AtomicBool>,
    music: Remote,
    stop_effects: Arc<AtomicBool>,
    pause_loops: Arc<AtomicBool>,
    effects: HashMap<EffectId, Remote>,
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
            channels,
            rate,
            stop_music: Arc::default(),
            pause_music: Arc::default(),
            music: Remote::new(SoundStyle::new()),
            stop_effects: Arc::default(),
            pause_loops: Arc::default(),
            effects: HashMap::new(),
        };
        (mixer, wave)
    }

    /// Holds the music where it is, or lets it go on. Effects ring on.
    pub fn set_music_paused(&self, paused: bool) {
        self.pause_music.store(paused, Ordering::Relaxed);
    }

    /// Sets the volume of this music and of all later music.
    pub fn set_music_volume(&self, volume: f32) {
        self.music.set(SoundStyle::new().volume(volume));
    }

    /// Holds the looping effects, or lets them go on. Other effects ring on.
    pub fn set_loops_paused(&self, paused: bool) {
        self.pause_loops.store(paused, Ordering::Relaxed);
    }

    /// Starts, changes or stops a sound.
    pub fn play(&mut self, cue: Cue) {
        match cue {
            Cue::Effect(sound) => {
                let stop = Arc::clone(&self.stop_effects);
                self.voices.add(Voice::new(sound, false, stop));
            }
            Cue::StyledEffect(id, sound, style) => self.start_effect(id, sound, style, false),
            Cue::LoopingEffect(id, sound, style) => self.start_effect(id, sound, style, true),
            Cue::ChangeEffect(id, style) => {
                if let Some(effect) = self.effects.get(&id) {
                    effect.set(style);
                }
            }
            Cue::StopEffect(id) => self.stop_effect(id),
            Cue::StopEffects => {
                std::mem::take(&mut self.stop_effects).store(true, Ordering::Relaxed);
            }
            Cue::Music(music) => {
                std::mem::take(&mut self.stop_music).store(true, Ordering::Relaxed);
                if let Some(sound) = music {
                    let voice = Voice::new(sound, true, Arc::clone(&self.stop_music));
                    self.start(voice, self.music.clone(), Arc::clone(&self.pause_music));
                }
            }
        }
    }

    fn start_effect(&mut self, id: EffectId, sound: Sound, style: SoundStyle, loops: bool) {
        // A rewind gives out the same names again.
        self.stop_effect(id);
        self.effects.retain(|_, effect| effect.has_voice());

        let voice = Voice::new(sound, loops, Arc::clone(&self.stop_effects));
        let remote = Remote::new(style);
        let pause = loops.then(|| Arc::clone(&self.pause_loops));
        self.start(voice, remote.clone(), pause.unwrap_or_default());
        self.effects.insert(id, remote);
    }

    fn stop_effect(&mut self, id: EffectId) {
        if let Some(effect) = self.effects.remove(&id) {
            effect.stop();
        }
    }

    fn start(&self, voice: Voice, remote: Remote, pause: Arc<AtomicBool>) {
        let styled = Styled::new(voice, remote, pause, self.channels, self.rate);
        self.voices.add(styled);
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
