//! Rust cut into tokens, and a merge in which each token counts as a line.

use super::compare::{Hunk, hunks};

/// A run of fewer tokens than this could be in two places by chance.
const FEWEST_TOKENS: usize = 8;

/// A word, a sign, or a whole string or comment. `syn` is no use here: it drops comments,
/// and refuses a part of a file.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// The white space before it.
    pub space: &'a str,
    pub text: &'a str,
}

fn is_word_part(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The words of a text, those in its comments and strings too.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|letter| !is_word_part(letter));
    pieces.filter(|word| !word.is_empty())
}

/// The last token is empty, and holds the space at the end.
pub fn tokens(mut source: &str) -> Vec<Token<'_>> {
    let mut found = Vec::new();
    loop {
        let (space, rest) = source.split_at(source.len() - source.trim_start().len());
        let (text, rest) = rest.split_at(token_length(rest));
        found.push(Token { space, text });
        if text.is_empty() {
            return found;
        }
        source = rest;
    }
}

fn token_length(source: &str) -> usize {
    let end = match source.chars().next() {
        Some('/') if source.starts_with("//") => source.find('\n'),
        Some('\'') if source.starts_with("'\"'") => Some(3),
        Some('"') => string_length(source),
        Some(first) if is_word_part(first) => source.find(|letter| !is_word_part(letter)),
        first => first.map(char::len_utf8),
    };
    end.unwrap_or(source.len())
}

fn string_length(source: &str) -> Option<usize> {
    let mut letters = source.char_indices().skip(1);
    loop {
        match letters.next()? {
            (_, '\\') => drop(letters.next()),
            (index, '"') => return Some(index + 1),
            _ => {}
        }
    }
}

pub fn texts<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().map(|token| token.text).collect()
}

/// Whether code has `name`, as a word or between a format string's braces.
pub fn mentions(source: &str, name: &str) -> bool {
    let is_shown = |text: &str| {
        let mut holes = text.split('{').skip(1);
        text.starts_with('"') && holes.any(|it| words(it).next() == Some(name))
    };
    source.contains(name)
        && tokens(source)
            .iter()
            .any(|it| it.text == name || is_shown(it.text))
}

/// Whether the heir has struck out every token that the edit changes, and put none there.
pub fn is_struck_out(old: &str, new: &str, heir: &str) -> bool {
    let [old, new, heir] = [old, new, heir].map(|it| texts(&tokens(it)));
    let mut struck = hunks(&old, &heir);
    struck.retain(|it| it.new.is_empty());
    hunks(&old, &new).iter().all(|Hunk { old, .. }| {
        let covers = |it: &Hunk| it.old.start <= old.start && old.end <= it.old.end;
        !old.is_empty() && struck.iter().any(covers)
    })
}

/// Without the comma that rustfmt puts after the last item of a list that it wraps. That
/// is no edit of anybody's, and rustfmt puts it back.
fn unwrapped_tokens(source: &str) -> Vec<Token<'_>> {
    let all = tokens(source);
    let is_trailing_comma = |index: usize| {
        all[index].text == "," && {
            let next = all[index + 1];
            next.space.contains('\n') && [")", "]"].contains(&next.text)
        }
    };
    let kept = (0..all.len()).filter(|&index| !is_trailing_comma(index));
    kept.map(|index| all[index]).collect()
}

/// Whether `text` has the code of `line`, token for token, whatever mark ends it.
pub fn has_verbatim(text: &str, line: &str) -> bool {
    let mut wanted = texts(&tokens(line.trim_end().trim_end_matches([';', ',', '{'])));
    wanted.pop();
    let found = texts(&tokens(text));
    wanted.len() >= FEWEST_TOKENS && found.windows(wanted.len()).any(|it| it == wanted)
}

/// Whether `text` has the tokens of `old` that lead up to its first change.
pub fn has_lead_up(text: &str, old: &str, new: &str) -> bool {
    let [found, old, new] = [text, old, new].map(|it| texts(&unwrapped_tokens(it)));
    let same = old.iter().zip(&new).take_while(|(old, new)| old == new);
    let lead_up = old[..same.count()].last_chunk::<FEWEST_TOKENS>();
    lead_up.is_some_and(|run| found.windows(FEWEST_TOKENS).any(|it| it == run))
}

/// Merges two edits of the same lines, however each has wrapped them. `None` is a conflict.
pub fn merge(old: &str, new: &str, heir: &str) -> Option<String> {
    let [old, new, heir] = [old, new, heir].map(unwrapped_tokens);
    let [old_lines, new_lines, heir_lines] = [&old, &new, &heir].map(|tokens| {
        let lines = tokens.iter().map(|it| it.text.replace('\n', "\0") + "\n");
        lines.collect::<String>()
    });
    let merged = diffy::merge(&old_lines, &heir_lines, &new_lines).ok()?;
    let merged: Vec<String> = merged.lines().map(|it| it.replace('\0', "\n")).collect();
    let merged: Vec<&str> = merged.iter().map(String::as_str).collect();

    let (heir_spaces, new_spaces) = (spaces(&heir, &merged), spaces(&new, &merged));
    let mut text = String::new();
    for (index, token) in merged.iter().enumerate() {
        let space = heir_spaces[index].or(new_spaces[index]).unwrap_or(" ");
        if index > 0 && merged[index - 1].starts_with("//") && !space.contains('\n') {
            text.push('\n');
        }
        text.extend([space, token]);
    }
    Some(text)
}

/// The space before each merged token, where `side` has it after the same token.
fn spaces<'a>(side: &[Token<'a>], merged: &[&str]) -> Vec<Option<&'a str>> {
    let mut spaces: Vec<_> = side.iter().map(|token| Some(token.space)).collect();
    for Hunk { old, new } in hunks(&texts(side), merged).into_iter().rev() {
        if let Some(next) = spaces.get_mut(old.end) {
            *next = None;
        }
        spaces.splice(old, new.map(|_| None));
    }
    spaces
}
