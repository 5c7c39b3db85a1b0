//! Choosing where a long line breaks.

use super::pen::Pen;

/// Marks that belong to the text before them, and so should not start a line.
const CLOSING: &str = ",.!?:;%)]}…”’，。、！？：；％）】》〉」』〕～ー々";
/// Marks that belong to the text after them, and so should not end a line.
const OPENING: &str = "([{“‘（【《〈「『〔";

/// Splits off as much of `text` as fits in `width`, and never less than one
/// character. The spaces at the break go in neither part.
pub fn first_line(text: &str, mut pen: Pen, width: f32) -> (&str, &str) {
    let (mut previous, mut last_break) = (None, None);
    let indent = text.len() - text.trim_start_matches(is_space).len();
    for (index, character) in text.char_indices() {
        if index > indent && previous.is_some_and(|previous| may_break(previous, character)) {
            last_break = Some(index);
        }
        let start = pen.write(character);
        // An accent of no width stays with its letter.
        let sticks_out = pen.x > width && pen.x > start && !is_space(character);
        if sticks_out && start > 0.0 {
            // A word that is longer than a line is cut where it must be.
            let (line, rest) = text.split_at(last_break.unwrap_or(index));
            return (line.trim_end_matches(is_space), rest);
        }
        previous = Some(character);
    }
    (text.trim_end_matches(is_space), "")
}

fn may_break(before: char, after: char) -> bool {
    if is_space(after) || CLOSING.contains(after) && !is_space(before) {
        return false;
    }
    is_space(before)
        || before == '-' && after.is_alphabetic()
        || (needs_no_spaces(before) || needs_no_spaces(after)) && !OPENING.contains(before)
}

/// The no-break space, U+00A0, is left out on purpose.
fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{200b}' | '\u{3000}')
}

/// Chinese and Japanese have no spaces, and may break between any two characters.
fn needs_no_spaces(character: char) -> bool {
    matches!(
        character,
        '\u{2e80}'..='\u{9fff}' // Punctuation, kana and the usual Chinese characters.
        | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}' // The rare ones.
        | '\u{ff00}'..='\u{ffef}' // Wide forms of Latin letters and marks.
    )
}
