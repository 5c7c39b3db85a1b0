//! Edits that a merge of whole files could not make, each put where its lines are now.

use std::ops::Range;

use super::align::{Alignment, Lines};
use super::compare::{Hunk, has_form_of, hunks};
use super::tokens::{self, words};
use super::{Labels, Merged, moves};
use crate::files::Files;

/// Text to stand in place of some of the heir's lines.
struct Splice {
    lines: Range<usize>,
    text: String,
}

/// The edit of one file. Its hunks count old lines as the alignment does.
struct FileEdit<'a> {
    alignment: &'a Alignment<'a>,
    path: &'a str,
    new: Vec<&'a str>,
    labels: Labels<'a>,
}

/// Makes the edits from `old` to `new` in `merged`.
pub fn place(old: &Files, new: &Files, merged: &mut Merged, labels: Labels) {
    let moves = moves(old, &merged.files);
    let (old, heir) = (Lines::of(old), Lines::of(&merged.files));
    let alignment = Alignment::of(&old, &heir, &moves);
    let mut splices = Vec::new();
    for (path, lines) in &old.files {
        let edit = FileEdit {
            alignment: &alignment,
            path,
            new: new[path].split_inclusive('\n').collect(),
            labels,
        };
        for group in edit.groups(lines.clone()) {
            splices.extend(edit.splices(&group, &mut merged.notes));
        }
    }

    splices.sort_by_key(|splice| (splice.lines.start, splice.lines.end));
    let mut splices = splices.into_iter().peekable();
    for (path, lines) in &heir.files {
        let (mut text, mut done) = (String::new(), lines.start);
        while let Some(splice) = splices.next_if(|it| it.lines.start <= lines.end) {
            if splice.lines.start < done {
                // Two edits claim the same lines.
                text += &labels.conflict("", "", &splice.text);
            } else {
                text += &(heir.joined(done..splice.lines.start) + &splice.text);
                done = splice.lines.end;
            }
        }
        text += &heir.joined(done..lines.end);
        merged.files.insert(path.clone(), text);
    }
}

impl FileEdit<'_> {
    /// The hunks, those together that have no paired line between them.
    fn groups(&self, lines: Range<usize>) -> Vec<Vec<Hunk>> {
        let old = &self.alignment.old.text[lines.clone()];
        let old: Vec<&str> = old.iter().map(String::as_str).collect();
        let mut hunks = hunks(&old, &self.new);
        for hunk in &mut hunks {
            hunk.old = hunk.old.start + lines.start..hunk.old.end + lines.start;
        }
        let touch = |above: &Hunk, below: &Hunk| {
            self.alignment.widened(above.old.clone()).end >= below.old.start
        };
        hunks.chunk_by(touch).map(<[_]>::to_vec).collect()
    }

    fn splices(&self, group: &[Hunk], notes: &mut Vec<String>) -> Vec<Splice> {
        let Alignment { old, heir, .. } = self.alignment;
        let (first, last) = (&group[0], &group[group.len() - 1]);
        let region = self.alignment.widened(first.old.start..last.old.end);
        let theirs = self.alignment.counterpart(region.clone());
        let heir_text = heir.joined(theirs.unwrap_or_default());

        let (mut wanted, mut elsewhere) = (Vec::new(), Vec::new());
        for hunk in group {
            let added = self.new[hunk.new.clone()].concat();
            let removed = old.joined(hunk.old.clone());
            let is_there = || {
                (self.survives(hunk, &heir_text)
                    || tokens::has_lead_up(&heir_text, &removed, &added))
                    && !tokens::is_struck_out(&removed, &added, &heir_text)
            };
            if self.is_made(hunk, &added, &heir_text) {
                continue;
            } else if self.exact(hunk).is_some() || is_there() {
                wanted.push(hunk);
            } else if let Some(splice) = self.in_a_new_line(hunk) {
                elsewhere.push(splice);
            } else {
                let changed = added + &removed;
                let line = changed.lines().find(|it| words(it).next().is_some());
                let (path, line) = (self.path, line.unwrap_or_default().trim());
                notes.push(format!(
                    "did not arrive, as its code is gone: {path}: {line}"
                ));
            }
        }
        elsewhere.extend(self.in_region(&wanted, region));
        elsewhere
    }

    /// The hunks, made in the heir's counterpart of the old lines `region`.
    fn in_region(&self, wanted: &[&Hunk], region: Range<usize>) -> Vec<Splice> {
        let Alignment { old, heir, .. } = self.alignment;
        let theirs = self.alignment.counterpart(region.clone());
        let heir_text = heir.joined(theirs.clone().unwrap_or_default());
        if let Some(splices) = wanted.iter().map(|hunk| self.exact(hunk)).collect() {
            return splices;
        }

        let old_text = old.joined(region.clone());
        let (mut new_text, mut done) = (String::new(), region.start);
        for hunk in wanted {
            new_text += &(old.joined(done..hunk.old.start) + &self.new[hunk.new.clone()].concat());
            done = hunk.old.end;
        }
        new_text += &old.joined(done..region.end);
        if let Some(lines) = theirs.clone() {
            if let Some(text) = tokens::merge(&old_text, &new_text, &heir_text) {
                return vec![Splice { lines, text }];
            }
            let alone = |hunk: &&Hunk| {
                let merged = || self.in_one_line(hunk, region.clone(), lines.clone());
                self.exact(hunk).or_else(merged)
            };
            if let Some(splices) = wanted.iter().map(alone).collect() {
                return splices;
            }
        }
        // If the lines are scattered, the conflict goes above the first of them.
        let mut twins = self.alignment.twin[region.start..].iter().flatten();
        let first = twins.next().map_or(1, |&line| line.max(1));
        vec![Splice {
            lines: theirs.unwrap_or(first..first),
            text: self.labels.conflict(&heir_text, &old_text, &new_text),
        }]
    }

    /// An edit of one line, merged into the only line of the heir that is like it. Among
    /// several lines, the tokens that they share can mislead the merge.
    fn in_one_line(&self, hunk: &Hunk, ours: Range<usize>, theirs: Range<usize>) -> Option<Splice> {
        let Alignment { old, heir, .. } = self.alignment;
        let [was] = &old.text[hunk.old.clone()] else {
            return None;
        };
        let only_one = |all: &Lines, lines: Range<usize>| {
            let mut alike = lines.filter(|&line| has_form_of(&all.text[line], was));
            alike.next().filter(|_| alike.next().is_none())
        };
        let line = only_one(old, ours).and(only_one(heir, theirs))?;
        let text = tokens::merge(was, &self.new[hunk.new.clone()].concat(), &heir.text[line])?;
        Some(Splice {
            lines: line..line + 1,
            text,
        })
    }

    /// An edit of one line whose code the heir has made part of another line in the same file.
    fn in_a_new_line(&self, hunk: &Hunk) -> Option<Splice> {
        let Alignment {
            old, heir, twin, ..
        } = self.alignment;
        let [was] = &old.text[hunk.old.clone()] else {
            return None;
        };
        let (_, file) = heir.files.iter().find(|(path, _)| *path == self.path)?;
        let mut holders = file.clone().filter(|&line| {
            tokens::has_verbatim(&heir.text[line], was) && !twin.contains(&Some(line))
        });
        let line = holders
            .next()
            .filter(|_| holders.next().is_none() && !hunk.new.is_empty())?;
        let (before, after) = (&heir.text[line], self.new[hunk.new.clone()].concat());
        let text = tokens::merge(was, &after, before)
            .unwrap_or_else(|| self.labels.conflict(before, was, &after));
        Some(Splice {
            lines: line..line + 1,
            text,
        })
    }

    /// Whether the heir has the hunk's result already.
    fn is_made(&self, hunk: &Hunk, added: &str, heir_text: &str) -> bool {
        let flush = |text: &str| -> String {
            let lines = text.lines().map(|line| format!("\n{}", line.trim()));
            lines.collect::<String>() + "\n"
        };
        let twins = &self.alignment.twin[hunk.old.clone()];
        words(added).next().is_some()
            && twins.iter().all(Option::is_none)
            && flush(heir_text).contains(&flush(added))
    }

    /// The hunk as it stands, if the heir has the very lines that it needs.
    fn exact(&self, hunk: &Hunk) -> Option<Splice> {
        let twin = &self.alignment.twin;
        let text = self.new[hunk.new.clone()].concat();
        let lines = if hunk.old.is_empty() {
            let (above, below) = (twin[hunk.old.start - 1], twin[hunk.old.start]);
            let last = text.lines().last().unwrap_or_default().trim_start();
            let line = if last.starts_with("//") || last.starts_with("#[") {
                below?
            } else {
                above.map(|line| line + 1).or(below)?
            };
            line..line
        } else {
            let first = twin[hunk.old.start]?;
            let lines = first..first + hunk.old.len();
            let twins = twin[hunk.old.clone()].iter().copied();
            twins.eq(lines.clone().map(Some)).then_some(lines)?
        };
        Some(Splice { lines, text })
    }

    /// Whether the heir has something like the lines that the hunk changes, or stands among.
    fn survives(&self, hunk: &Hunk, heir_text: &str) -> bool {
        let Alignment { old, twin, .. } = self.alignment;
        let mut lines = hunk.old.clone();
        // The heir has put as many lines of its own in just their place.
        if let (Some(above), Some(below)) = (twin[lines.start - 1], twin[lines.end])
            && !hunk.new.is_empty()
            && below == above + lines.len() + 1
            && heir_text.lines().count() == lines.len()
        {
            return true;
        }
        if words(&old.joined(lines.clone())).next().is_none() {
            lines = lines.start - 1..lines.end + 1;
        }
        let has_words = |line: &usize| !old.is_edge(*line) && words(&old.text[*line]).count() > 0;
        let lines: Vec<usize> = lines.filter(has_words).collect();
        let alike = lines
            .iter()
            .filter(|&&it| has_form_of(heir_text, &old.text[it]));
        // Among many lines, one or two are like the heir's by chance.
        lines.iter().any(|&line| twin[line].is_some()) || alike.count() * 2 >= lines.len().max(1)
    }
}
