//! A three-way merge of folders: a lesson as it was, as it is, and an heir of the first.

mod align;
mod compare;
mod imports;
mod names;
mod place;
mod review;
mod tokens;

use std::collections::BTreeMap;

use crate::files::Files;
use compare::{ALIKE, likeness};
use imports::Imports;
use names::{Declaration, Renames, count};
use tokens::mentions;

/// A change to a lesson.
pub struct Edit {
    /// The lesson as it was, with its files under the paths that they have now.
    old: Files,
    new: Files,
    pub moves: Moves,
    pub renames: Renames,
    /// The names that the lesson declared, as often as it did.
    declared: Vec<Declaration>,
}

/// The old path of each renamed file, with its new one.
type Moves = BTreeMap<String, String>;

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
        let moves = moves(old, new);
        let old = moved(old.clone(), &moves);
        Self {
            renames: names::renames(&old, new),
            declared: names::declared(&old),
            old,
            new: new.clone(),
            moves,
        }
    }

    /// The part of the edit for a lesson that has only some of the files. `taken` gives that
    /// lesson's path for each, and the old path here. A file deleted here stays there.
    pub fn of_files(&self, taken: &[(String, String)]) -> Self {
        let (mut old, mut new, mut moves) = (Files::new(), Files::new(), Moves::new());
        for (theirs, ours) in taken {
            let path = self.moves.get(ours).unwrap_or(ours);
            let their_path = if theirs == ours { path } else { theirs };
            if their_path != theirs {
                moves.insert(theirs.clone(), their_path.clone());
            }
            let (was, is) = (&self.old[path], self.new.get(path));
            old.insert(their_path.clone(), was.clone());
            new.insert(their_path.clone(), is.unwrap_or(was).clone());
        }
        let mut renames = self.renames.clone();
        renames.retain(|name, _| names::uses(&old, name));
        Self {
            old,
            new,
            moves,
            renames,
            declared: self.declared.clone(),
        }
    }

    /// Makes the same change in `heir`.
    pub fn merge(&self, heir: &Files, labels: Labels) -> Merged {
        let renames = self.safe_renames(heir);
        let renamed = |files: &Files| -> Files {
            let rename = |text| {
                let follow = |text: String, (from, to): (&String, &String)| {
                    if heir.contains_key(from) {
                        names::rename_module(&text, from, to)
                    } else {
                        text
                    }
                };
                self.moves
                    .iter()
                    .fold(names::rename(text, &renames), follow)
            };
            let files = files.iter();
            files.map(|(path, it)| (path.clone(), rename(it))).collect()
        };
        let (old, heir) = (renamed(&self.old), moved(renamed(heir), &self.moves));
        let imports: BTreeMap<&String, [Imports; 3]> = (heir.keys())
            .filter_map(|path| {
                let of = |files| Imports::of(Files::get(files, path)?);
                Some((path, [of(&old)?, of(&self.new)?, of(&heir)?]))
            })
            .filter(|(path, _)| old[*path] != heir[*path] && old[*path] != self.new[*path])
            .collect();
        // The code is merged as if all three had the heir's imports.
        let [without_old, without_new] = [(&old, 0), (&self.new, 1)].map(|(files, side)| {
            let mut files = files.clone();
            for (&path, sides) in &imports {
                let text = files[path].replacen(sides[side].text, sides[2].text, 1);
                files.insert(path.clone(), text);
            }
            files
        });
        let mut merged = merge_lines(without_old, without_new, heir.clone(), labels);
        self.add_and_delete_files(&mut merged, labels);
        let Merged { files, notes } = &mut merged;
        review::drop_unused(files, &heir, &self.new);
        for (&path, sides) in &imports {
            match files[path].split_once(sides[2].text) {
                Some((head, body)) => {
                    let text = [head, &imports::merge(sides, body), body].concat();
                    files.insert(path.clone(), text);
                }
                None => notes.push(format!("{path}: check its `use` lines")),
            }
        }
        notes.extend(review::mixed_functions(files, &heir, &self.new));
        notes.extend(self.stale_names(files));
        merged
    }

    /// The renames but those where the heir has a meaning of its own for either name.
    fn safe_renames(&self, heir: &Files) -> Renames {
        let mut renames = self.renames.clone();
        if !renames.is_empty() {
            let theirs = names::declared(heir);
            let is_own = |name: &str| count(&theirs, name) > count(&self.declared, name);
            renames.retain(|was, is| !is_own(was) && !is_own(&is.to));
        }
        renames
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
            let is_unmarked = markers(&rest).is_empty();
            let marked = is_unmarked.then(|| labels.conflict(&rest, "", ""));
            files.insert(path.clone(), marked.unwrap_or(rest));
        }
    }

    /// A note for each name that lost a declaration, and that the heir's own lines use.
    fn stale_names(&self, files: &Files) -> Vec<String> {
        let is_own = |line: &str| !self.new.values().any(|it| it.contains(line.trim()));
        let mut notes = Vec::new();
        for name in names::lost(&self.old, &self.new) {
            for (path, text) in files {
                if let Some(line) = text.lines().find(|it| mentions(it, &name) && is_own(it)) {
                    notes.push(format!(
                        "{path} still has the name `{name}`: {}",
                        line.trim()
                    ));
                }
            }
        }
        notes
    }
}

/// A plain merge of each file, and a closer look at the files where that fails.
fn merge_lines(mut old: Files, mut new: Files, mut files: Files, labels: Labels) -> Merged {
    for (path, before) in &mut old {
        // A deleted file is one that has lost all its lines.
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
    merged
}

/// Pairs each file that only `old` has with the most alike of those that only `new` has.
fn moves(old: &Files, new: &Files) -> Moves {
    let mut moves = Moves::new();
    for (from, text) in old.iter().filter(|(path, _)| !new.contains_key(*path)) {
        let is_free = |to: &String| !old.contains_key(to) && !moves.values().any(|it| it == to);
        let added = new.iter().filter(|(to, _)| is_free(to));
        let scored = added.map(|(to, it)| (likeness(text, it).min(likeness(it, text)), to));
        if let Some((ALIKE.., to)) = scored.max() {
            moves.insert(from.clone(), to.clone());
        }
    }
    moves
}

fn moved(mut files: Files, moves: &Moves) -> Files {
    for (from, to) in moves {
        if !files.contains_key(to)
            && let Some(text) = files.remove(from)
        {
            files.insert(to.clone(), text);
        }
    }
    files
}
