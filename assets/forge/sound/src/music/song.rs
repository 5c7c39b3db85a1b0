//! Arranges melodies, backing and drums over a row of chords, into a loop.

use super::instruments::Instrument;
use super::notation::{Event, bars, events};
use super::pitch::{chord_tone, hertz, key};
use crate::synth::Clip;

/// Music peaks well below the effects, which must be heard over it.
const PEAK: f64 = 0.45;

/// How a bar is divided.
#[derive(Clone, Copy)]
pub enum Meter {
    /// Four even beats.
    Straight,
    /// Four beats, each split long-short.
    Swung,
    /// Two beats, each split in three.
    Jig,
}

impl Meter {
    fn beats(self) -> f64 {
        match self {
            Self::Straight | Self::Swung => 4.0,
            Self::Jig => 2.0,
        }
    }

    /// The most words that a bar can hold.
    fn steps(self) -> usize {
        match self {
            Self::Straight | Self::Swung => 16,
            Self::Jig => 12,
        }
    }

    /// How much of a beat its first half takes.
    fn swing(self) -> f64 {
        match self {
            Self::Straight | Self::Jig => 0.5,
            Self::Swung => 0.64,
        }
    }
}

/// A loop being built, part by part. It lasts as long as its chords, and a
/// shorter part repeats to fill it.
///
/// Each part's `level` is its loudness in decibels, with the lead at 0, so
/// swapping an instrument keeps the balance.
pub struct Song {
    meter: Meter,
    beat_seconds: f64,
    chords: &'static str,
    mix: Clip,
}

impl Song {
    pub fn new(meter: Meter, beats_per_minute: f64, chords: &'static str) -> Self {
        Self {
            meter,
            beat_seconds: 60.0 / beats_per_minute,
            chords,
            mix: Clip::default(),
        }
    }

    /// Adds a line of named notes, with a little echo.
    pub fn melody(self, instrument: Instrument, level: f64, score: &str) -> Self {
        let part = self.play(score, |event, seconds| {
            notes(instrument, event.word, seconds)
        });
        let delay = self.beat_seconds / 3.0;
        self.add(part.echo(delay, 0.18), level)
    }

    /// Adds a part that follows the chords, from the note `lowest` up. Its words are
    /// chord tones: `1` is the root, and `135` is the whole chord.
    pub fn backing(self, instrument: Instrument, level: f64, lowest: &str, score: &str) -> Self {
        let chords = self.repeated(self.chords);
        let part = self.play(score, |event, seconds| {
            let chord = chords.iter().rfind(|chord| chord.start <= event.start);
            let chord = chord.expect("a song should start with a chord").word;
            let keys = event
                .word
                .chars()
                .map(|degree| chord_tone(chord, degree, key(lowest)));
            together(instrument, keys, seconds)
        });
        self.add(part, level)
    }

    /// Adds a drum. `X` is a hard stroke and `x` a soft one.
    pub fn drum(self, stroke: Clip, level: f64, score: &str) -> Self {
        let part = self.play(score, |event, _| match event.word {
            "X" => stroke.clone(),
            "x" => stroke.clone().gain(0.45),
            word => panic!("the drum stroke `{word}` should be X or x"),
        });
        self.add(part, level)
    }

    /// The finished loop.
    pub fn render(self) -> Clip {
        let seconds = self.time(bars(self.chords).count() as f64);
        self.mix.high_pass(35.0).looped(seconds).with_peak(PEAK)
    }

    fn add(mut self, part: Clip, level: f64) -> Self {
        let gain = libm::exp10(level / 20.0) / part.loudness();
        self.mix = self.mix.mix(0.0, part.gain(gain));
        self
    }

    /// Puts `sound(event, seconds)` in place for each event of a score.
    fn play(&self, score: &str, sound: impl Fn(Event, f64) -> Clip) -> Clip {
        self.repeated(score)
            .into_iter()
            .fold(Clip::default(), |part, event| {
                let start = self.time(event.start);
                let end = self.time(event.start + event.length);
                part.mix(start, sound(event, end - start))
            })
    }

    /// A score's events, repeated to the end of the song. Panics at a miscount,
    /// which would otherwise play on, slightly out of time.
    fn repeated<'a>(&self, score: &'a str) -> Vec<Event<'a>> {
        for bar in bars(score) {
            let words = bar.split_whitespace().count();
            assert!(
                self.meter.steps().is_multiple_of(words),
                "{words} words do not fit a bar: `{bar}`"
            );
        }
        let (total, own) = (bars(self.chords).count(), bars(score).count());
        assert!(
            total.is_multiple_of(own),
            "{own} bars do not fit a song of {total}: `{score}`"
        );

        let mut all = Vec::new();
        for first_bar in (0..total).step_by(own) {
            for mut event in events(score) {
                event.start += first_bar as f64;
                all.push(event);
            }
        }
        all
    }

    /// The time in seconds of a position in bars.
    fn time(&self, position: f64) -> f64 {
        let beats = position * self.meter.beats();
        let from_middle = (2.0 * beats.fract() - 1.0).abs();
        let lateness = (self.meter.swing() - 0.5) * (1.0 - from_middle);
        (beats + lateness) * self.beat_seconds
    }
}

/// A few notes played once, for a jingle. Each bar lasts `bar_seconds`.
pub fn phrase(instrument: Instrument, bar_seconds: f64, score: &str) -> Clip {
    events(score)
        .into_iter()
        .fold(Clip::default(), |all, event| {
            let sound = notes(instrument, event.word, event.length * bar_seconds);
            all.mix(event.start * bar_seconds, sound)
        })
}

/// Plays a word such as `C4` or `C4+E4+G4`.
fn notes(instrument: Instrument, word: &str, seconds: f64) -> Clip {
    together(instrument, word.split('+').map(key), seconds)
}

fn together(instrument: Instrument, keys: impl Iterator<Item = i32>, seconds: f64) -> Clip {
    keys.fold(Clip::default(), |all, key| {
        all.mix(0.0, instrument(hertz(key), seconds))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::music::instruments::flute;

    #[test]
    fn swing_delays_only_the_offbeat() {
        let song = Song::new(Meter::Swung, 60.0, "C");
        assert_eq!(
            [0.0, 0.125, 0.25].map(|position| song.time(position)),
            [0.0, 0.64, 1.0]
        );
    }

    #[test]
    fn a_short_part_repeats_to_fill_the_song() {
        let song = Song::new(Meter::Straight, 120.0, "C | F | G | C");
        let starts: Vec<_> = song
            .repeated("X | . x")
            .iter()
            .map(|event| event.start)
            .collect();
        assert_eq!(starts, [0.0, 1.5, 2.0, 3.5]);
    }

    #[test]
    #[should_panic(expected = "3 words do not fit a bar: `C4 D4 E4`")]
    fn a_miscounted_bar_is_named() {
        Song::new(Meter::Straight, 120.0, "C").melody(flute, 0.0, "C4 D4 E4");
    }
}
