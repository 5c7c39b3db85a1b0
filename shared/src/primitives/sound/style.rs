//! How one playing of a sound is changed.

/// The loudest volume: four times as strong as the file.
const MAX_VOLUME: f32 = 4.0;
/// Three octaves down and three up.
const PITCHES: (f32, f32) = (0.125, 8.0);

/// The volume, pitch and pan of an effect.
///
/// ```
/// use shared::SoundStyle;
///
/// const FAR_LEFT: SoundStyle = SoundStyle::new().volume(0.4).pan(-1.0);
/// let far_left_and_deep = FAR_LEFT.pitch(0.5);
/// assert_ne!(far_left_and_deep, FAR_LEFT);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SoundStyle {
    pub(crate) volume: f32,
    pub(crate) pitch: f32,
    pub(crate) pan: f32,
}

impl SoundStyle {
    /// The sound as it is: volume 1, pitch 1 and pan 0.
    pub const fn new() -> Self {
        Self {
            volume: 1.0,
            pitch: 1.0,
            pan: 0.0,
        }
    }

    /// From 0, which is silent, to 4. NaN counts as 0.
    pub const fn volume(self, volume: f32) -> Self {
        let volume = within(volume, (0.0, MAX_VOLUME), 0.0);
        Self { volume, ..self }
    }

    /// The speed, from ⅛ to 8. At 2 the sound is an octave higher and half as
    /// long. NaN counts as 1.
    pub const fn pitch(self, pitch: f32) -> Self {
        let pitch = within(pitch, PITCHES, 1.0);
        Self { pitch, ..self }
    }

    /// From −1, the left speaker only, to 1, the right only. NaN counts as 0.
    pub const fn pan(self, pan: f32) -> Self {
        let pan = within(pan, (-1.0, 1.0), 0.0);
        Self { pan, ..self }
    }
}

impl Default for SoundStyle {
    fn default() -> Self {
        Self::new()
    }
}

/// One NaN in the mixer would spoil every sound that plays with it.
const fn within(value: f32, (least, most): (f32, f32), for_nan: f32) -> f32 {
    if value.is_nan() {
        for_nan
    } else {
        value.clamp(least, most)
    }
}
