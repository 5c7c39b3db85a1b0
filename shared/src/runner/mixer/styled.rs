//! A voice whose volume, pitch and pan can change while it plays.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use glam::{Vec2, vec2};
use rodio::Source;

use super::Voice;
use crate::primitives::sound::style::SoundStyle;

/// A jump in volume is heard as a click, so the volume glides. In this many
/// seconds it goes about two thirds of the way.
const GLIDE: f32 = 0.005;
/// A difference in volume that nobody can hear.
const TINY: f32 = 0.001;

/// The style that a voice on the sound thread should have, or `None` to end it.
#[derive(Clone)]
pub(super) struct Remote(Arc<Mutex<Option<SoundStyle>>>);

impl Remote {
    pub fn new(style: SoundStyle) -> Self {
        Self(Arc::new(Mutex::new(Some(style))))
    }

    pub fn set(&self, style: SoundStyle) {
        self.store(Some(style));
    }

    pub fn stop(&self) {
        self.store(None);
    }

    /// A voice drops its clone when it ends.
    pub fn has_voice(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    fn store(&self, style: Option<SoundStyle>) {
        if let Ok(mut wanted) = self.0.lock() {
            *wanted = style;
        }
    }

    fn style(&self) -> Option<SoundStyle> {
        *self.0.lock().ok()?
    }
}

/// A *frame* is the samples of one instant. Here it is a `Vec2` of left and right.
pub(super) struct Styled {
    voice: Voice,
    remote: Remote,
    pause: Arc<AtomicBool>,
    /// The card's, up to two.
    channels: NonZero<u16>,
    /// The card's.
    rate: NonZero<u32>,
    /// The volume of each side, once the voice has begun.
    gain: Option<Vec2>,
    pitch: f32,
    /// The two frames of the voice that lie round this instant.
    behind: Option<Vec2>,
    ahead: Option<Vec2>,
    /// How far this instant is from `behind` to `ahead`, from 0 to 1.
    between: f64,
    /// The second half of the frame that is being handed out.
    right: Option<f32>,
}

impl Styled {
    pub fn new(
        mut voice: Voice,
        remote: Remote,
        pause: Arc<AtomicBool>,
        channels: NonZero<u16>,
        rate: NonZero<u32>,
    ) -> Self {
        const STEREO: NonZero<u16> = NonZero::new(2).unwrap();
        Self {
            behind: frame_of(&mut voice),
            ahead: frame_of(&mut voice),
            between: 0.0,
            voice,
            remote,
            pause,
            channels: channels.min(STEREO),
            rate,
            gain: None,
            pitch: 1.0,
            right: None,
        }
    }

    fn next_frame(&mut self) -> Option<Vec2> {
        if self.voice.stop.load(Ordering::Relaxed) {
            return None;
        }
        let style = self.remote.style();
        let playing = style.filter(|_| !self.pause.load(Ordering::Relaxed));
        let gain = self.glide_to(playing.map_or(Vec2::ZERO, gain_of));
        match playing {
            Some(style) => self.pitch = style.pitch,
            // Once it has faded out, a stopped voice ends and a paused one waits.
            None if gain == Vec2::ZERO => return style.map(|_| Vec2::ZERO),
            None => {}
        }
        Some(self.read()? * gain)
    }

    fn glide_to(&mut self, wanted: Vec2) -> Vec2 {
        let share = (GLIDE * self.rate.get() as f32).recip().min(1.0);
        let far = self.gain.filter(|gain| !gain.abs_diff_eq(wanted, TINY));
        let gain = far.map_or(wanted, |gain| gain.lerp(wanted, share));
        *self.gain.insert(gain)
    }

    /// The voice at this instant. A higher pitch moves through it in longer steps.
    fn read(&mut self) -> Option<Vec2> {
        let ahead = self.ahead.unwrap_or_default();
        let frame = self.behind?.lerp(ahead, self.between as f32);

        let step = f64::from(self.voice.sound.rate.get()) / f64::from(self.rate.get());
        self.between += step * f64::from(self.pitch);
        while self.between >= 1.0 {
            self.between -= 1.0;
            self.behind = self.ahead;
            self.ahead = frame_of(&mut self.voice);
        }
        Some(frame)
    }
}

fn frame_of(voice: &mut Voice) -> Option<Vec2> {
    let left = voice.next()?;
    let is_mono = voice.sound.channels.get() == 1;
    Some(vec2(left, if is_mono { left } else { voice.next()? }))
}

/// Panning to one side turns the other side down.
fn gain_of(style: SoundStyle) -> Vec2 {
    vec2(1.0 - style.pan, 1.0 + style.pan).min(Vec2::ONE) * style.volume
}

impl Iterator for Styled {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Some(right) = self.right.take() {
            return Some(right);
        }
        let frame = self.next_frame()?;
        if self.channels.get() == 1 {
            // rodio would keep the left, and lose a sound that is panned right.
            return Some(frame.x.midpoint(frame.y));
        }
        self.right = Some(frame.y);
        Some(frame.x)
    }
}

impl Source for Styled {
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
