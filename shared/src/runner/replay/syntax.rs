//! Handing a replay's text to the TOML parser, and explaining its complaints.

use serde::de::DeserializeOwned;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::basics::error::{Error, Result};

/// The parser needs seventy times as much memory as the text that it is given.
const PIECE_BYTES: usize = 64 << 10;

/// What word processors, web pages and input methods put in place of TOML's own marks.
const LOOKALIKES: [(&str, &str, &str); 6] = [
    ("\u{a0}\u{202f}", "a non-breaking space", "a plain space"),
    ("\u{2009}\u{3000}", "a special space", "a plain space"),
    ("\u{200b}\u{feff}", "an invisible character", "nothing"),
    ("“”„‘’«»＂", "a curly quote", "a straight one, \""),
    ("–—−", "a long dash", "a plain -"),
    (
        "，＝｛｝［］【】．。",
        "a full-width mark",
        "its narrow form",
    ),
];

/// Parses a short replay whole, and a long one as several with a share of the steps each.
pub fn parse_in_pieces<T: DeserializeOwned>(text: &str) -> impl Iterator<Item = Result<T>> {
    let cuts = cuts(text);
    (0..cuts.len() - 1).map(move |index| {
        let (start, end) = (cuts[index], cuts[index + 1]);
        let opening = if start > 0 { "steps = [" } else { "" };
        let closing = if end < text.len() { "]" } else { "" };
        let piece = [opening, &text[start..end], closing].concat();
        toml::from_str(&piece).map_err(|error: toml::de::Error| match error.span() {
            Some(span) if !span.is_empty() || span.start > 0 => {
                let place = (start + span.start).saturating_sub(opening.len());
                explain(text, place, error.message())
            }
            _ => Error::new(error.message()),
        })
    })
}

/// Where the pieces start and end: always just after the comma between two steps.
fn cuts(text: &str) -> Vec<usize> {
    let mut cuts = vec![0];
    let (mut depth, mut next_cut) = (0, PIECE_BYTES);
    let mut previous = TokenKind::Eof;
    for token in Source::new(text).lex() {
        let end = token.span().end();
        let is_after_step = depth == 1 && previous == TokenKind::RightCurlyBracket;
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => depth -= 1,
            TokenKind::Comma if is_after_step && (next_cut..text.len()).contains(&end) => {
                cuts.push(end);
                next_cut = end + PIECE_BYTES;
            }
            _ => {}
        }
        previous = token.kind();
    }
    cuts.push(text.len());
    cuts
}

/// The parser's complaint about the byte at `place`, unless there is a likelier cause.
fn explain(text: &str, place: usize, complaint: &str) -> Error {
    let (place, problem) = first_lookalike(text).unwrap_or((place, complaint.trim().to_owned()));
    let (before, after) = text.split_at(text.floor_char_boundary(place));
    let number = 1 + before.matches('\n').count();
    let left = before.rsplit('\n').next().unwrap_or_default();
    let right = after.lines().next().unwrap_or_default();
    // A line may be the whole file, so only the part round the fault is shown.
    let left = &left[left.floor_char_boundary(left.len().saturating_sub(80))..];
    let line = [left, &right[..right.floor_char_boundary(80)]].concat();
    let line = line.trim().replace(char::is_control, " ");
    Error::new(format!("line {number}: {problem}\n    {line}"))
}

/// Where the first of them is, and what to say. Comments and whole strings may have them.
fn first_lookalike(text: &str) -> Option<(usize, String)> {
    Source::new(text).lex().find_map(|token| {
        let start = token.span().start();
        let word = &text[start..token.span().end()];
        let is_unclosed = token.kind() == TokenKind::BasicString && !word.ends_with('"');
        if token.kind() != TokenKind::Atom && !is_unclosed {
            return None;
        }
        Some((start, word.chars().find_map(lookalike)?))
    })
}

fn lookalike(character: char) -> Option<String> {
    let (_, name, cure) = LOOKALIKES
        .iter()
        .find(|(all, ..)| all.contains(character))?;
    let code = u32::from(character);
    Some(format!(
        "there is {name} (U+{code:04X}); put {cure} in its place"
    ))
}
