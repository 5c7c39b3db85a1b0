//! Teyvat Survivor: a pastoral jig in D major, and soft, magical effects.

use super::Clips;
use crate::foley::{crack, thump};
use crate::music::drums::{shaker, tom};
use crate::music::instruments::{bass, bell, flute, harp, marimba, reed, strings};
use crate::music::{Meter, Song, phrase};
use crate::synth::Clip;

const CHORDS: &str = "
    D  | G   | D | A | Bm | G  | Em A | D
    Bm | F#m | G | D | Em | Bm | C    | A";

const TUNE: &str = "
    A4 -   D5  F#5 -  E5 | D5  - B4 G4  - B4  | A4 D5 E5  F#5 -  A5  | E5  - - -  .   C#5
    D5 -   F#5 B5  -  A5 | G5  - D5 B4  - D5  | E5 G5 F#5 E5  -  C#5 | D5  - - -  .   .
    B5 -   -   F#5 G5 B5 | A5  - -  C#5 - F#5 | G5 -  -   D5  E5 G5  | F#5 - - A4 -   D5
    E5 F#5 G5  B5  -  G5 | F#5 - D5 B4  - D5  | E5 -  G5  C6  -  B5  | A5  - - E5 C#5 B4";

/// Answers the flute where it rests, then shadows it through the second half.
const CHIMES: &str = "
    .  | .   | .  | . . A5 C#6 E6 . | .  | .  | .  | . . F#5 A5 D6 .
    D6 | C#6 | B5 | A5              | G5 | B5 | G5 | C#6 E6";

pub fn music() -> Clips {
    let meadow = Song::new(Meter::Jig, 86.0, CHORDS)
        .melody(flute, 0.0, TUNE)
        .melody(bell, -9.0, CHIMES)
        .backing(harp, -6.0, "A3", "1 5 3 8 5 3")
        .backing(strings, -12.0, "F#3", "135 135")
        .backing(bass, -4.0, "D2", "1 - - 1 - 5")
        .drum(
            tom(),
            -10.0,
            "X . . x . x | X . . x . . | X . . x . x | X . x X x x",
        )
        .drum(shaker(), -22.0, "X x x X x x");
    vec![("meadow", meadow.render())]
}

pub fn effects() -> Clips {
    vec![
        ("hit", hit().finish(0.6)),
        ("hurt", hurt().finish(0.7)),
        ("click", click().finish(0.5)),
    ]
}

/// An orb meets a boar: a bop, and a sparkle in the key of the music.
fn hit() -> Clip {
    thump(0.11, 520.0, 130.0)
        .mix(0.0, crack(0.05, 1_800.0, 10).gain(0.6))
        .mix(0.02, phrase(bell, 0.07, "A5 D6").gain(0.3))
        .drive(2.0)
        .cut(0.17)
}

/// A blow, and a tumble down four notes.
fn hurt() -> Clip {
    thump(0.22, 240.0, 60.0)
        .mix(0.0, crack(0.12, 800.0, 11))
        .drive(2.0)
        .mix(0.04, phrase(reed, 0.48, "A4 F4 D4 A3 - -").gain(0.45))
        .cut(0.54)
}

fn click() -> Clip {
    phrase(marimba, 0.02, "A5")
        .mix(0.0, crack(0.012, 2_500.0, 12).gain(0.5))
        .cut(0.06)
        .decay(1.5)
}
