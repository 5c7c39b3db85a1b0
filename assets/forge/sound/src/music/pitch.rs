//! The names of notes and chords. A key is a MIDI number: one per semitone,
//! with middle C at 60.
//!
//! Scores are part of the source, so a misspelt name is a bug, and panics.

/// The pitch of a key in hertz.
pub fn hertz(key: i32) -> f64 {
    440.0 * libm::exp2(f64::from(key - 69) / 12.0)
}

/// The key of a note such as `C4`, `F#5` or `Bb2`.
pub fn key(note: &str) -> i32 {
    let (semitone, octave) = split_name(note);
    let Ok(octave) = octave.parse::<i32>() else {
        panic!("the note `{note}` should end in its octave, as `C4` does");
    };
    12 * (octave + 1) + semitone
}

/// The key of one tone of a chord such as `G` or `F#m`.
///
/// The root, third and fifth (`1`, `3`, `5`) all fall in the octave from `lowest`
/// up, so a part moves by small steps when the chord changes. `8` is the root
/// an octave higher.
pub fn chord_tone(chord: &str, degree: char, lowest: i32) -> i32 {
    let (root, quality) = split_name(chord);
    let third = match quality {
        "" => 4,
        "m" => 3,
        _ => panic!("the chord `{chord}` should be major, as `C` is, or minor, as `Cm` is"),
    };
    let place = |interval: i32| lowest + (root + interval - lowest).rem_euclid(12);
    match degree {
        '1' => place(0),
        '3' => place(third),
        '5' => place(7),
        '8' => place(0) + 12,
        _ => panic!("the chord tone `{degree}` should be 1, 3, 5 or 8"),
    }
}

/// Reads a letter and its sharp or flat as semitones above C, and returns the rest.
fn split_name(name: &str) -> (i32, &str) {
    let semitone = match name.chars().next() {
        Some('C') => 0,
        Some('D') => 2,
        Some('E') => 4,
        Some('F') => 5,
        Some('G') => 7,
        Some('A') => 9,
        Some('B') => 11,
        _ => panic!("`{name}` should start with a letter from A to G"),
    };
    match name[1..].split_at_checked(1) {
        Some(("#", rest)) => (semitone + 1, rest),
        Some(("b", rest)) => (semitone - 1, rest),
        _ => (semitone, &name[1..]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_their_concert_pitch() {
        for (note, hz) in [
            ("A4", 440.0),
            ("C4", 261.63),
            ("F#5", 739.99),
            ("Bb2", 116.54),
        ] {
            assert!((hertz(key(note)) - hz).abs() < 0.01, "{note}");
        }
    }

    #[test]
    fn chord_tones_stay_near_the_lowest_note() {
        let tones = |chord| ['1', '3', '5', '8'].map(|degree| chord_tone(chord, degree, key("C4")));
        assert_eq!(tones("C"), ["C4", "E4", "G4", "C5"].map(key));
        assert_eq!(tones("F#m"), ["F#4", "A4", "C#4", "F#5"].map(key));
    }
}
