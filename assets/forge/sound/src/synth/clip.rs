//! A stretch of sound in memory: measuring it, scaling it and mixing it.

/// Samples per second.
pub const SAMPLE_RATE: f64 = 22_050.0;

/// Mono samples, where ±1 is as far as the speaker goes.
#[derive(Clone, Default)]
pub struct Clip {
    pub samples: Vec<f64>,
}

/// How many samples fill this much time.
pub fn sample_count(seconds: f64) -> usize {
    (seconds * SAMPLE_RATE).round() as usize
}

impl Clip {
    pub fn silence(seconds: f64) -> Self {
        let samples = vec![0.0; sample_count(seconds)];
        Self { samples }
    }

    pub fn seconds(&self) -> f64 {
        self.samples.len() as f64 / SAMPLE_RATE
    }

    pub fn peak(&self) -> f64 {
        self.samples.iter().fold(0.0, |peak, s| s.abs().max(peak))
    }

    /// The RMS level of the loudest half second, so that rests do not count.
    pub fn loudness(&self) -> f64 {
        let window = sample_count(0.5);
        let energy = |chunk: &[f64]| chunk.iter().map(|s| s * s).sum::<f64>();
        let most = self.samples.chunks(window).map(energy).fold(0.0, f64::max);
        (most / window as f64).sqrt()
    }

    /// Replaces each sample, in order, with `change(time, sample)`.
    pub fn map(mut self, mut change: impl FnMut(f64, f64) -> f64) -> Self {
        for (index, sample) in self.samples.iter_mut().enumerate() {
            *sample = change(index as f64 / SAMPLE_RATE, *sample);
        }
        self
    }

    pub fn gain(self, gain: f64) -> Self {
        self.map(|_, sample| sample * gain)
    }

    /// Scales the clip so that its highest sample is `peak`.
    pub fn with_peak(self, peak: f64) -> Self {
        let gain = peak / self.peak();
        self.gain(gain)
    }

    /// Rounds off the peaks as an overdriven amplifier does. The overtones this
    /// adds let a laptop's speaker hint at bass that it cannot play.
    pub fn drive(self, amount: f64) -> Self {
        self.with_peak(amount).map(|_, sample| libm::tanh(sample))
    }

    /// Adds `other`, starting at time `at`. The clip grows to hold it.
    pub fn mix(mut self, at: f64, other: Clip) -> Self {
        let start = sample_count(at);
        let length = self.samples.len().max(start + other.samples.len());
        self.samples.resize(length, 0.0);
        for (sample, added) in self.samples[start..].iter_mut().zip(other.samples) {
            *sample += added;
        }
        self
    }

    /// Makes a loop: whatever rings on past `seconds` is added to the start,
    /// which is where it would be heard the second time round.
    pub fn looped(self, seconds: f64) -> Self {
        let lap = |samples: &[f64]| Self {
            samples: samples.to_vec(),
        };
        self.samples
            .chunks(sample_count(seconds))
            .fold(Self::silence(seconds), |all, samples| {
                all.mix(0.0, lap(samples))
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_carries_its_tail_round_to_the_start() {
        let clip = Clip {
            samples: vec![1.0, 2.0, 3.0, 10.0, 20.0],
        };
        assert_eq!(clip.looped(3.0 / SAMPLE_RATE).samples, [11.0, 22.0, 3.0]);
    }
}
