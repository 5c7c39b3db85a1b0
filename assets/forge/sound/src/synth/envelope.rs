//! How loudness changes over a sound. Every envelope begins and ends in
//! silence, because a sudden step is heard as a click.

use super::clip::sample_count;
use super::{Clip, SAMPLE_RATE};

/// The shortest fade that does not click.
const SNAP: f64 = 0.0015;

impl Clip {
    /// Fades in over `attack`, holds, and fades out over the last `release` seconds.
    pub fn swell(self, attack: f64, release: f64) -> Self {
        let end = self.seconds() - 1.0 / SAMPLE_RATE;
        let ramp = |progress: f64| progress.clamp(0.0, 1.0);
        self.map(|time, sample| sample * ramp(time / attack) * ramp((end - time) / release))
    }

    /// Starts at once and dies away by the end, like something struck.
    /// A `steepness` of 1 is a straight line; more is snappier.
    pub fn decay(self, steepness: f64) -> Self {
        let length = self.seconds();
        self.map(|time, sample| sample * libm::pow(1.0 - time / length, steepness))
            .swell(SNAP, SNAP)
    }

    /// Ends at `seconds`, fading over the last quarter.
    pub fn cut(mut self, seconds: f64) -> Self {
        self.samples.truncate(sample_count(seconds));
        self.swell(SNAP, seconds / 4.0)
    }

    /// Readies an effect for its file: centred on zero, silent at both ends, and
    /// with this peak.
    pub fn finish(self, peak: f64) -> Self {
        // Take the offset out in the shape of a gentle hump, so the ends stay at zero.
        let half = self.seconds() / 2.0;
        let hump = Self::silence(self.seconds())
            .map(|_, _| 1.0)
            .swell(half, half);
        let clip = self.swell(SNAP, SNAP);
        let offset = clip.samples.iter().sum::<f64>() / hump.samples.iter().sum::<f64>();
        clip.mix(0.0, hump.gain(-offset)).with_peak(peak)
    }
}
