//! The sound card, or silence while there is none.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rodio::cpal::{self, ErrorKind};
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, Source};
use web_time::Instant;

use super::mixer::Mixer;
use crate::primitives::sound::audio::{Cue, Loops};

/// The least time between two tries at opening a device.
const RETRY_GAP: Duration = Duration::from_secs(1);

/// Opens the default device for the first sound, so that a silent lesson never
/// does, and again whenever that device is lost: plugging in headphones does that.
#[derive(Default)]
pub struct Speaker {
    muted: bool,
    device: Option<Device>,
    /// Made for the first device, and kept for the next, so that the music goes on.
    mix: Option<(Mixer, SharedWave)>,
    /// The latest cue for the music, while there is no device to take it.
    waiting_music: Option<Cue>,
    /// Followed at all times, so that a new device can be given them.
    loops: Loops,
    settings: Settings,
    last_try: Option<Instant>,
    has_warned: bool,
}

/// What the mixer is told at each tick, kept for a mixer that is made later.
struct Settings {
    music_volume: f32,
    music_paused: bool,
    loops_paused: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 1.0,
            music_paused: false,
            loops_paused: false,
        }
    }
}

impl Speaker {
    pub fn new(muted: bool) -> Self {
        Self {
            muted,
            ..Self::default()
        }
    }

    /// Plays one update's cues, which may be none.
    pub fn play(&mut self, cues: Vec<Cue>) {
        if self.muted {
            return;
        }
        self.device.take_if(|device| device.is_lost());
        let should_try = match self.last_try {
            Some(last_try) => last_try.elapsed() >= RETRY_GAP,
            None => cues.iter().any(|cue| cue.sound().is_some()),
        };
        if self.device.is_none() && should_try {
            self.connect();
        }

        for cue in self.waiting_music.take().into_iter().chain(cues) {
            self.loops.follow(&cue);
            match (&mut self.mix, &cue) {
                (Some((mixer, _)), _) if self.device.is_some() => mixer.play(cue),
                (_, Cue::Music(_)) => self.waiting_music = Some(cue),
                // Heard later, an effect would belong to nothing on the screen.
                _ => {}
            }
        }
    }

    pub fn set_music_paused(&mut self, paused: bool) {
        self.settings.music_paused = paused;
        self.pass_on_settings();
    }

    pub fn set_music_volume(&mut self, volume: f32) {
        self.settings.music_volume = volume;
        self.pass_on_settings();
    }

    /// A game that stands still cannot stop its loops, so they are held for it.
    pub fn set_loops_paused(&mut self, paused: bool) {
        self.settings.loops_paused = paused;
        self.pass_on_settings();
    }

    fn pass_on_settings(&self) {
        if let Some((mixer, _)) = &self.mix {
            mixer.set_music_volume(self.settings.music_volume);
            mixer.set_music_paused(self.settings.music_paused);
            mixer.set_loops_paused(self.settings.loops_paused);
        }
    }

    fn connect(&mut self) {
        self.last_try = Some(Instant::now());
        let Ok(device) = Device::open() else {
            if !self.has_warned {
                // rodio's own reasons, such as a failed "config", would help nobody.
                eprintln!("warning: playing without sound: no sound device can be opened");
                self.has_warned = true;
            }
            return;
        };
        let (mixer, wave) = self.mix.get_or_insert_with(|| {
            let config = device.sink.config();
            let (mixer, wave) = Mixer::new(config.channel_count(), config.sample_rate());
            (mixer, SharedWave::new(wave))
        });
        for cue in self.loops.cues() {
            mixer.play(cue);
        }

        let wave = SharedWave {
            device_lost: Arc::clone(&device.lost),
            ..wave.clone()
        };
        // This runs on the device's own thread, before the first sample.
        let wave = wave.periodic_access(Duration::from_secs(3600), |_| hush_alsa());
        self.pass_on_settings();
        device.sink.mixer().add(wave);
        self.device = Some(device);
    }
}

struct Device {
    /// Set from the sound thread when the device goes away.
    lost: Arc<AtomicBool>,
    /// The sound stops when this is dropped.
    sink: MixerDeviceSink,
}

impl Device {
    fn open() -> Result<Self, DeviceSinkError> {
        hush_alsa();
        let lost = Arc::new(AtomicBool::new(false));
        let report = Arc::clone(&lost);
        let on_error = move |error: cpal::Error| {
            let passing = [
                ErrorKind::Xrun,
                ErrorKind::DeviceChanged,
                ErrorKind::RealtimeDenied,
            ];
            report.fetch_or(!passing.contains(&error.kind()), Ordering::Relaxed);
        };
        let mut sink = DeviceSinkBuilder::from_default_device()?
            .with_error_callback(on_error)
            .open_sink_or_fallback()?;
        sink.log_on_drop(false);
        Ok(Self { lost, sink })
    }

    fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }
}

/// ALSA prints a screenful about a missing device, where our one line will do.
/// This quietens it on the calling thread.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

/// A wave that outlives the device that is playing it.
#[derive(Clone)]
struct SharedWave {
    channels: NonZero<u16>,
    rate: NonZero<u32>,
    samples: Arc<Mutex<dyn Iterator<Item = f32> + Send>>,
    device_lost: Arc<AtomicBool>,
}

impl SharedWave {
    fn new(wave: impl Source + Send + 'static) -> Self {
        Self {
            channels: wave.channels(),
            rate: wave.sample_rate(),
            samples: Arc::new(Mutex::new(wave)),
            device_lost: Arc::default(),
        }
    }
}

impl Iterator for SharedWave {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        // A lost device may go on asking, and must not use up the music.
        if self.device_lost.load(Ordering::Relaxed) {
            return None;
        }
        self.samples.lock().ok()?.next()
    }
}

impl Source for SharedWave {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        self.channels
    }

    fn sample_rate(&self) -> NonZero<u32> {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
