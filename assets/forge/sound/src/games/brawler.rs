//! Plant Brawler: a swinging menu in F major, a headlong fight in E minor, and
//! cartoon effects.

use super::Clips;
use crate::foley::{crack, explosion, thump, whoosh};
use crate::music::drums::{cymbal, hi_hat, kick, shaker, snare};
use crate::music::instruments::{bass, bell, brass, flute, guitar, marimba, reed, strings};
use crate::music::{Meter, Song, phrase};
use crate::synth::{Clip, Wave, glide, tone};

const MENU_CHORDS: &str = "F | Dm | Gm | C | Bb | Am D | Gm C | F";

const MENU_TUNE: &str = "
    C5 .  A4  C5  .  F5  -  E5 | D5 .  A4 D5 .   F5 -  .
    G5 .  F5  D5  .  Bb4 D5 F5 | E5 -  C5 -  .   .  C5 C#5
    D5 F5 Bb5 -   A5 -   F5 -  | E5 A5 -  E5 F#5 -  A5 -
    G5 -  D5  Bb4 C5 -   E5 G5 | F5 -  .  .  .   G4 A4 Bb4";

const MENU_COUNTER: &str = ". | . | . | . | Bb4 D5 | C5 A4 | Bb4 G4 | A4 .";

const FIGHT_CHORDS: &str = "
    Em | Em | C | D | Em | Em | C | B
    Am | D  | G | C | Am | C  | B | B";

const FIGHT_TUNE: &str = "
    E5 . E5 B4  -  E5 F#5 G5 | -   - F#5 E5  -  B4  -   .
    C5 . C5 G4  -  C5 D5  E5 | -   - D5  A4  -  F#5 -   .
    E5 . E5 B4  -  E5 F#5 G5 | -   - A5  B5  -  G5  E5  -
    G5 - E5 C5  -  E5 G5  -  | F#5 - -   D#5 -  -   B4  -
    A5 - -  -   -  E5 A5  B5 | A5  - -   F#5 -  -   D5  -
    G5 - -  -   -  D5 G5  A5 | G5  - -   E5  -  -   C5  -
    C5 - E5 -   A5 -  B5  -  | C6  - -   B5  -  -   G5  -
    B5 - -  F#5 -  -  D#5 -  | B4  . B4  .   B4 C#5 D#5 .";

const FIGHT_HORNS: &str = "
    .     | .      | .     | .     | .     | .     | .      | .
    E4+C5 | F#4+D5 | D4+B4 | E4+G4 | E4+A4 | G4+E5 | F#4+B4 | D#4+F#4 .";

const FIGHT_SNARE: &str = "
    . X . X | . X . X | . X . X | . . X . . x X .
    . X . X | . X . X | . X . X | . . . . X . . . X . x x X x X x";

pub fn music() -> Clips {
    let menu = Song::new(Meter::Swung, 156.0, MENU_CHORDS)
        .melody(marimba, 0.0, MENU_TUNE)
        .melody(flute, -8.0, MENU_COUNTER)
        .backing(
            guitar,
            -9.0,
            "A3",
            ". . 135 . . . 135 . | . . 135 . . 135 . .",
        )
        .backing(bass, -3.0, "E2", "1 5 1 3")
        .drum(kick(), -10.0, "X . x .")
        .drum(snare(), -17.0, ". X . X")
        .drum(shaker(), -22.0, "X . X x X . X x");
    let fight = Song::new(Meter::Straight, 192.0, FIGHT_CHORDS)
        .melody(reed, 0.0, FIGHT_TUNE)
        .melody(brass, -7.0, FIGHT_HORNS)
        .backing(guitar, -7.0, "G3", ". 135 . 135 . 135 . 135")
        .backing(bass, -2.0, "C2", "1 1 8 1 1 8 5 8")
        .drum(kick(), -5.0, "X . . . X x . .")
        .drum(snare(), -9.0, FIGHT_SNARE)
        .drum(hi_hat(), -21.0, "x X x X x X x X")
        .drum(cymbal(), -15.0, "X | . | . | . | x | . | . | .");
    vec![("menu", menu.render()), ("fight", fight.render())]
}

pub fn effects() -> Clips {
    vec![
        (
            "confirm",
            phrase(bell, 0.15, "F5 C6 F6").cut(0.28).finish(0.6),
        ),
        ("switch", phrase(marimba, 0.02, "C6").cut(0.07).finish(0.35)),
        ("pea_shoot_1", pop(700.0, 20).finish(0.5)),
        ("pea_shoot_2", pop(840.0, 21).finish(0.5)),
        ("pea_special", pop(620.0, 0).finish(0.55)),
        ("pea_break_1", splat(1_300.0, 22).finish(0.6)),
        ("pea_break_2", splat(1_750.0, 23).finish(0.6)),
        ("pea_break_3", splat(2_300.0, 24).finish(0.6)),
        ("sun_throw_1", toss(330.0, 25).finish(0.5)),
        ("sun_throw_2", toss(392.0, 26).finish(0.5)),
        ("sun_special", summon().finish(0.65)),
        (
            "sun_explode",
            sunburst(0.35, 4_500.0, "E6 B5 G6").finish(0.65),
        ),
        (
            "big_sun_explode",
            sunburst(0.7, 2_800.0, "E5 B5 G5 E6 B5").finish(0.7),
        ),
        ("jump", jump().finish(0.3)),
        ("land", land().finish(0.4)),
        ("knock_out", knock_out().finish(0.7)),
        ("win", fanfare().finish(0.7)),
    ]
}

/// A cork leaving a bottle.
fn pop(hz: f64, seed: u64) -> Clip {
    thump(0.1, hz, hz / 3.0)
        .mix(0.0, crack(0.03, 2.0 * hz, seed).gain(0.5))
        .drive(2.5)
}

/// A wet slap, and a droplet after it.
fn splat(hz: f64, seed: u64) -> Clip {
    let droplet = thump(0.05, hz / 3.0, hz * 0.7).gain(0.35);
    crack(0.12, hz, seed)
        .mix(0.0, thump(0.07, hz / 5.0, 110.0).gain(0.7))
        .drive(1.6)
        .mix(0.05, droplet)
}

fn toss(hz: f64, seed: u64) -> Clip {
    let lift = tone(Wave::Triangle, 0.18, glide(hz, 3.0 * hz, 0.18)).swell(0.03, 0.14);
    whoosh(0.18, 2.0 * hz, 8.0 * hz, seed).mix(0.0, lift.gain(0.5))
}

/// Chimes that climb for the 0.9 s of the cast.
fn summon() -> Clip {
    phrase(bell, 0.66, "E4 B4 E5 G5 B5 D6 E6 G6")
        .mix(0.0, phrase(strings, 0.75, "E3+B3+G4").gain(0.2))
        .mix(0.0, whoosh(0.9, 400.0, 5_000.0, 27).gain(0.5))
        .cut(0.9)
}

/// An explosion with sparks of light in it.
fn sunburst(seconds: f64, brightness: f64, sparks: &str) -> Clip {
    explosion(seconds, brightness, 28)
        .mix(0.03, phrase(bell, seconds / 2.0, sparks).gain(0.15))
        .cut(seconds)
}

fn jump() -> Clip {
    tone(Wave::Square, 0.12, glide(220.0, 620.0, 0.1))
        .low_pass(|_| 1_400.0)
        .decay(1.0)
}

fn land() -> Clip {
    thump(0.09, 260.0, 100.0)
        .mix(0.0, crack(0.09, 850.0, 29).gain(1.3))
        .drive(2.0)
}

/// A punch, then a slide whistle as the loser sails away.
fn knock_out() -> Clip {
    let whistle = tone(Wave::Triangle, 0.5, glide(1_500.0, 300.0, 0.5)).swell(0.04, 0.25);
    explosion(0.2, 3_500.0, 30).mix(0.06, whistle.gain(0.4))
}

fn fanfare() -> Clip {
    phrase(brass, 0.6, "B4 E5 G#5 F#5 - A5 | G#5+B5")
        .mix(
            0.0,
            phrase(brass, 0.6, "E3+G#4 B3+D#4 | E3+B3+E4").gain(0.5),
        )
        .mix(0.6, cymbal().gain(0.8))
        .cut(1.2)
}
