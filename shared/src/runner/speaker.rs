//! The sound card, or silence if there is none.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::time::Duration;

use rodio::cpal::{self, ErrorKind};
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, Source};

use super::Mixer;
use crate::Cue;

/// How often the sound thread looks to see whether it should pause.
const PAUSE_CHECK: Duration = Duration::from_millis(10);

/// Opens the default device for the first sound, so that a silent lesson never does.
pub enum Speaker {
    Unopened,
    Open(Device),
    Silent,
}

pub struct Device {
    mixer: Mixer,
    /// Set from the sound thread when the device goes away.
    lost: Arc<AtomicBool>,
    paused: Arc<AtomicBool>,
    /// The sound stops when this is dropped.
    _sink: MixerDeviceSink,
}

impl Speaker {
    pub fn new(mute: bool) -> Self {
        if mute { Self::Silent } else { Self::Unopened }
    }

    /// Plays one update's cues, which may be none.
    pub fn play(&mut self, cues: Vec<Cue>) {
        if matches!(self, Self::Unopened) && cues.iter().any(|cue| cue.sound().is_some()) {
            *self = match Device::open() {
                Ok(device) => Self::Open(device),
                // rodio's own reasons, such as a failed "config", would help nobody.
                Err(_) => silence("the default sound device cannot be opened"),
            };
        }
        match self {
            Self::Open(device) if device.lost.load(Ordering::Relaxed) => {
                *self = silence("the device went away");
            }
            Self::Open(device) => cues.into_iter().for_each(|cue| device.mixer.play(cue)),
            Self::Unopened | Self::Silent => {}
        }
    }

    /// Holds every sound where it is, or lets them all go on.
    pub fn set_paused(&self, paused: bool) {
        if let Self::Open(device) = self {
            device.paused.store(paused, Ordering::Relaxed);
        }
    }
}

/// ALSA prints a screenful about a missing device, where our one line will do.
/// This quietens it on the calling thread.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

fn silence(reason: &str) -> Speaker {
    eprintln!("warning: playing without sound: {reason}");
    Speaker::Silent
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

        let (mixer, wave) = Mixer::new(sink.config().channel_count(), sink.config().sample_rate());
        let paused = Arc::new(AtomicBool::new(false));
        let (wanted, hushed) = (Arc::clone(&paused), Once::new());
        let wave = wave
            .pausable(false)
            .periodic_access(PAUSE_CHECK, move |wave| {
                hushed.call_once(hush_alsa);
                wave.set_paused(wanted.load(Ordering::Relaxed));
            });
        sink.mixer().add(wave);
        Ok(Self {
            mixer,
            lost,
            paused,
            _sink: sink,
        })
    }
}
