//! A three-way merge of folders: a lesson as it was, as it is, and an heir of the first.

mod align;
mod names;
mod place;
mod tokens;

use std::ops::Range;

use diffy::{DiffOptions, Line};

use crate::files::Files;
use names::Renames;
use tokens::words;

/// The [`likeness`] from which one text counts as a later form of another.
const ALIKE: usize = 60;

/// A change to a lesson.
pub struct Edit {
    /// The lesson as it was, with its files under the paths that they have now.
    old: Files,
    new: Files,
    /// Each old path with its new one.
    pub moves: Vec<(String, String)>,
    pub renames: Renames,
}

pub struct Merged {
    /// With markers where there is a conflict.
    pub files: Files,
    /// What a person should know of the result.
    pub notes: Vec<String>,
}

/// What the two sides of a conflict are called.
#[derive(Clone, Copy)]
pub struct Labels<'a> {
    pub source: &'a str,
    pub heir: &'a str,
}

impl Labels<'_> {
    fn conflict(self, heir_text: &str, old: &str, new: &str) -> String {
        let Self { source, heir } = self;
        format!(
            "<<<<<<< {heir}\n{heir_text}||||||| {source}, before\n{old}=======\n{new}\
             >>>>>>> {source}, now\n"
        )
    }
}

/// The number of each line that has a conflict's marker, of those that open one if any do.
pub fn markers(text: &str) -> Vec<usize> {
    let with = |marker: &str| -> Vec<usize> {
        let lines = (1..).zip(text.lines());
        let marked = lines.filter(|(_, line)| line.starts_with(marker));
        marked.map(|(number, _)| number).collect()
    };
    let mut found = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"]
        .into_iter()
        .map(with);
    found.find(|lines| !lines.is_empty()).unwrap_or_default()
}

impl Edit {
    pub fn between(old: &Files, new: &Files) -> Self {
        let (mut moved, mut moves) = (old.clone(), Vec::new());
        for (from, text) in old.iter().filter(|(path, _)| !new.contains_key(*path)) {
            let added = new.iter().filter(|(path, _)| !moved.contains_key(*path));
            let scored = added.map(|(to, it)| (likeness(text, it).min(likeness(it, text)), to));
            if let Some((ALIKE.., to)) = scored.max() {
                moved.remove(from);
                moved.insert(to.clone(), text.clone());
                moves.push((from.clone(), to.clone()));
            }
        }
        Self {
            renames: names::renames(&moved, new),
            old: moved,
            new: new.clone(),
            moves,
        }
    }

    /// Makes the same change in `heir`.
    pub fn merge(&self, heir: &Files, labels: Labels) -> Merged {
        let renamed = |files: &Files| -> Files {
            let rename = |text| names::rename(text, &self.renames);
            let files = files.iter();
            files.map(|(path, it)| (path.clone(), rename(it))).collect()
        };
        let (mut old, mut files) = (renamed(&self.old), renamed(heir));
        for (from, to) in &self.moves {
            if !files.contains_key(to)
                && let Some(text) = files.remove(from)
            {
                files.insert(to.clone(), text);
            }
        }

        // A deleted file is one that has lost all its lines.
        let mut new = self.new.clone();
        for (path, before) in &mut old {
            let after = new.entry(path.clone()).or_default();
            if let Some(text) = files.get_mut(path)
                && let Ok(merged) = diffy::merge(before, text, after)
            {
                *text = merged;
                before.clone_from(after);
            }
        }
        let notes = Vec::new();
        let mut merged = Merged { files, notes };
        place::place(&old, &new, &mut merged, labels);
        self.add_and_delete_files(&mut merged, labels);
        merged.notes.extend(self.stale_names(&merged.files));
        merged
    }

    fn add_and_delete_files(&self, merged: &mut Merged, labels: Labels) {
        let files = &mut merged.files;
        for (path, text) in self.new.iter().filter(|it| !self.old.contains_key(it.0)) {
            let own = files.entry(path.clone()).or_insert_with(|| text.clone());
            if own != text {
                *own = labels.conflict(own, "", text);
            }
        }
        for path in self.old.keys().filter(|it| !self.new.contains_key(*it)) {
            let Some(rest) = files.remove(path).filter(|it| !it.trim().is_empty()) else {
                continue;
            };
            let unresolved = markers(&rest).is_empty();
            let marked = unresolved.then(|| labels.conflict(&rest, "", ""));
            files.insert(path.clone(), marked.unwrap_or(rest));
        }
    }

    /// A note for each name that the edit did away with, and that `files` use.
    pub fn stale_names(&self, files: &Files) -> Vec<String> {
        let mut notes = Vec::new();
        for name in names::gone(&self.old, &self.new) {
            let users = files.iter().filter(|(_, text)| names::uses(text, &name));
            notes.extend(users.map(|(path, _)| format!("{path} still has the name `{name}`")));
        }
        notes
    }
}

/// A run of units that differ between two lists.
#[derive(Clone)]
struct Hunk {
    old: Range<usize>,
    new: Range<usize>,
}

/// The differences between two lists of lines, words or tokens.
fn hunks(old: &[&str], new: &[&str]) -> Vec<Hunk> {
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
fn likeness(wanted: &str, text: &str) -> usize {
    let [wanted, text] = [wanted, text].map(|it| words(it).collect::<Vec<_>>());
    let lost: usize = hunks(&wanted, &text).iter().map(|it| it.old.len()).sum();
    (wanted.len() - lost) * 100 / wanted.len().max(1)
}
