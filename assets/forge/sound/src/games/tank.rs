//! Tank Battle: a brass-band march in D minor, and heavy, metallic effects.

use super::Clips;
use crate::foley::{clang, crack, explosion, thump};
use crate::music::drums::{cymbal, kick, snare, tom};
use crate::music::instruments::{bass, bell, brass, flute};
use crate::music::{Meter, Song, phrase};
use crate::synth::{Clip, Wave, glide, tone};

const CHORDS: &str = "Dm | Dm A | Dm Gm | A | F | C | Bb Gm | A";

const TUNE: &str = "
    D4 - . D4 F4  - . G4 A4  - - -  D5 - - .
    A4 - . G4 F4  - . G4 E4  - - -  A3 - - .
    D4 - . D4 F4  - . A4 Bb4 - - -  D5 - . Bb4
    A4 - - -  -   . A4 Bb4
    C5 - . C5 A4  - . C5 F5  - - -  -  - . F5
    E5 - . D5 C5  - . D5 G4  - - -  -  - . .
    D5 - . C5 Bb4 - . D5 G5  - . F5 D5 - . Bb4
    A4 . C#5 . E5 . A4 .";

/// A fife that joins for the second half.
const FIFE: &str = "
    . | . | . | . . E5 G5 A5 C#6 . .
    A5 - F5 A5 C6 - A5 - | G5 - E5 G5 C6 G5 E5 G5 | F5 - Bb5 - D6 - Bb5 - | C#6 . A5 . C#6 . E6 .";

const SNARE: &str = "
    X . . x X . . x X . x x X . x .
    X . . x X . . x X x x x X x X .";

pub fn music() -> Clips {
    let march = Song::new(Meter::Straight, 140.0, CHORDS)
        .melody(brass, 0.0, TUNE)
        .melody(flute, -9.0, FIFE)
        .backing(brass, -8.0, "F3", ". . 135 . . . 135 .")
        .backing(bass, -3.0, "D2", "1 - 5 . 1 - 5 .")
        .drum(kick(), -8.0, "X . X .")
        .drum(snare(), -10.0, SNARE)
        .drum(cymbal(), -16.0, "X | . | . | .");
    vec![("march", march.render())]
}

pub fn effects() -> Clips {
    vec![
        ("fire", cannon(0.25, 4_200.0, 60).finish(0.65)),
        // Duller and quieter, so that the player can tell whose shot it was.
        ("enemy_fire", cannon(0.2, 1_800.0, 61).finish(0.42)),
        ("ricochet", ricochet().finish(0.35)),
        ("hit", hit().finish(0.6)),
        ("explode", explode().finish(0.7)),
        (
            "pickup",
            phrase(bell, 0.12, "D5 A5 D6").cut(0.23).finish(0.6),
        ),
        ("bump", bump().finish(0.4)),
        ("won", won().finish(0.7)),
        ("lost", lost().finish(0.65)),
    ]
}

fn cannon(seconds: f64, brightness: f64, seed: u64) -> Clip {
    explosion(seconds, brightness, seed)
        .decay(1.0)
        .mix(0.0, thump(0.1, brightness / 9.0, 70.0).gain(0.7))
        .drive(1.5)
}

fn ricochet() -> Clip {
    let whine = tone(Wave::Sine, 0.21, glide(3_000.0, 1_300.0, 0.21)).decay(1.5);
    crack(0.03, 3_200.0, 62).mix(0.01, whine.gain(0.6))
}

fn hit() -> Clip {
    clang(0.16, 380.0)
        .mix(0.0, crack(0.07, 1_500.0, 63).gain(0.8))
        .drive(1.8)
}

/// A blast, and scraps of armour landing.
fn explode() -> Clip {
    explosion(0.6, 2_400.0, 64)
        .mix(0.22, clang(0.12, 620.0).gain(0.15))
        .mix(0.36, clang(0.1, 830.0).gain(0.1))
}

fn bump() -> Clip {
    thump(0.09, 200.0, 90.0)
        .mix(0.0, clang(0.1, 310.0).gain(1.5))
        .drive(2.0)
}

/// A bugle call that turns the march's key to major.
fn won() -> Clip {
    phrase(brass, 0.5, "A4 . A4 D5 - F#5 | F#5+A5")
        .mix(0.5, phrase(brass, 0.5, "D3+A3+D4").gain(0.6))
        .mix(0.0, snare())
        .mix(0.5, cymbal().gain(0.8))
        .cut(1.0)
}

/// The band sinks to the bottom of its scale.
fn lost() -> Clip {
    phrase(brass, 0.57, "A4+F4 G4+E4 E4+C#4 | D4+F3+D3")
        .mix(0.57, tom())
        .cut(1.1)
}
