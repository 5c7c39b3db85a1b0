//! Plane War: a soaring theme in A major, and effects light enough to hear all game.

use super::Clips;
use crate::foley::{clang, crack, explosion, thump, whoosh};
use crate::music::drums::{cymbal, hi_hat, kick, snare};
use crate::music::instruments::{bass, bell, brass, harp, strings};
use crate::music::{Meter, Song};
use crate::synth::{Clip, Wave, glide, tone};

const CHORDS: &str = "A | B | D | A E | F#m | D | F | G";

const TUNE: &str = "
    E5  -   -   A5 - -   G#5 A5 | B5  -   -  F#5 -  -  D#5 -
    D5  -   F#5 A5 - F#5 E5  D5 | C#5 -   E5 -   B4 -  .   .
    C#5 F#5 G#5 A5 - G#5 F#5 -  | D5  F#5 A5 B5  -  A5 F#5 -
    C6  -   -   A5 - F5  A5  C6 | B5  -   -  G5  -  -  D5  -";

const CHIMES: &str = ". | . | . | . . . . . G#5 B5 E6 | C#6 | D6 | F6 | D6 G6";

const SNARE: &str = ". X . X | . X . X | . X . X | . . . . X . . . . . x . X . x x";

pub fn music() -> Clips {
    let sky = Song::new(Meter::Straight, 148.0, CHORDS)
        .melody(brass, 0.0, TUNE)
        .melody(bell, -11.0, CHIMES)
        .backing(harp, -7.0, "A3", "1 3 5 8 5 3 1 3 5 8 5 3 1 5 8 5")
        .backing(strings, -10.0, "E3", "135 135")
        .backing(bass, -3.0, "D2", "1 8 1 8 1 8 1 8")
        .drum(kick(), -6.0, "X X X X")
        .drum(snare(), -12.0, SNARE)
        .drum(hi_hat(), -22.0, "x . X x x . X x x . X x x . X x")
        .drum(cymbal(), -17.0, "X | . | . | .");
    vec![("sky", sky.render())]
}

pub fn effects() -> Clips {
    vec![
        // The gun fires by itself three times a second, so it is barely a tick.
        ("shoot", thump(0.06, 1_300.0, 450.0).finish(0.2)),
        ("hit", hit().finish(0.35)),
        ("explode_small", explosion(0.2, 6_000.0, 50).finish(0.55)),
        ("explode_medium", explosion(0.35, 3_800.0, 51).finish(0.62)),
        ("explode_big", double_blast(0.6, 2_600.0, 52).finish(0.7)),
        ("bomb", bomb().finish(0.7)),
        ("crash", crash().finish(0.7)),
    ]
}

fn hit() -> Clip {
    clang(0.06, 950.0)
        .mix(0.0, crack(0.03, 2_600.0, 54).gain(0.7))
        .drive(2.0)
}

/// One explosion setting off another.
fn double_blast(seconds: f64, brightness: f64, seed: u64) -> Clip {
    let second = explosion(seconds * 0.8, brightness * 0.7, seed + 1);
    explosion(seconds * 0.4, brightness, seed).mix(seconds * 0.2, second)
}

/// A deep boom, and its shock wave sweeping up the screen.
fn bomb() -> Clip {
    explosion(0.8, 1_700.0, 55).mix(0.0, whoosh(0.6, 500.0, 6_000.0, 56).gain(0.5))
}

/// Torn metal, and an engine going down.
fn crash() -> Clip {
    let engine = tone(Wave::Saw, 0.7, glide(420.0, 90.0, 0.7))
        .low_pass(|_| 1_500.0)
        .swell(0.1, 0.4);
    double_blast(0.8, 4_000.0, 57)
        .mix(0.0, clang(0.3, 410.0).gain(0.5))
        .mix(0.1, engine.gain(0.22))
}
