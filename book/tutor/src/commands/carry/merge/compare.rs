//! How two texts differ, and how alike they are.

use std::ops::Range;

use diffy::{DiffOptions, Line};

use super::tokens::{texts, tokens, words};

/// The [`likeness`] from which one text counts as a later form of another.
pub const ALIKE: usize = 60;

/// Words that lines share without being related.
const COMMON: [&str; 12] = [
    "const", "f32", "fn", "for", "if", "in", "let", "mut", "pub", "self", "u32", "usize",
];

/// A run of units that differ between two lists.
#[derive(Clone)]
pub struct Hunk {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

/// The differences between two lists of lines, words or tokens.
pub fn hunks(old: &[&str], new: &[&str]) -> Vec<Hunk> {
    let [old, new] = [old, new].map(|units| {
        let lines = units.iter().map(|unit| unit.replace('\n', "\0") + "\n");
        lines.collect::<String>()
    });
    let whole = old.len() + new.len();
    let patch = DiffOptions::new()
        .set_context_len(whole)
        .create_patch(&old, &new);
    let lines = patch.hunks().iter().flat_map(|hunk| hunk.lines());
    let (mut found, mut open) = (
        Vec::new(),
        Hunk {
            old: 0..0,
            new: 0..0,
        },
    );
    for line in lines.chain([&Line::Context("")]) {
        match line {
            Line::Delete(_) => open.old.end += 1,
            Line::Insert(_) => open.new.end += 1,
            Line::Context(_) => {
                let (old, new) = (open.old.end + 1, open.new.end + 1);
                let next = Hunk {
                    old: old..old,
                    new: new..new,
                };
                found.push(std::mem::replace(&mut open, next));
            }
        }
    }
    found.retain(|hunk| !(hunk.old.is_empty() && hunk.new.is_empty()));
    found
}

/// How many in a hundred of the words of `wanted` are in `text`, in the same order.
pub fn likeness(wanted: &str, text: &str) -> usize {
    share_found(&words(wanted).collect::<Vec<_>>(), text)
}

/// Whether one statement of `text` is some form of `line`: it has most of its names, whatever
/// became of its numbers and strings. A line with no name is known by its words, and a
/// constant or function by its own name.
pub fn has_form_of(text: &str, line: &str) -> bool {
    if let [kind @ ("const" | "fn"), name, ..] | ["pub", kind @ ("const" | "fn"), name, ..] =
        texts(&tokens(line))[..]
    {
        return texts(&tokens(text)).windows(2).any(|it| it == [kind, name]);
    }
    let mut names = texts(&tokens(line));
    names.retain(|it| it.starts_with(char::is_alphabetic) && !COMMON.contains(it));
    if names.is_empty() {
        names.extend(words(line));
    }
    let mut statements = text.split(";\n").flat_map(|it| it.split("}\n"));
    statements.any(|it| share_found(&names, it) >= ALIKE)
}

fn share_found(wanted: &[&str], text: &str) -> usize {
    let text: Vec<&str> = words(text).collect();
    let lost: usize = hunks(wanted, &text).iter().map(|it| it.old.len()).sum();
    (wanted.len() - lost) * 100 / wanted.len().max(1)
}
