//! Where each line of a lesson is in its heir, though it was indented or moved to another file.

use std::collections::HashMap;
use std::ops::Range;

use super::Moves;
use super::compare::{hunks, likeness};
use super::tokens::words;
use crate::files::Files;

/// Opens the lines that stand for the start and the end of a file. No source has it.
const EDGE: char = '\0';

/// All the files of a lesson as one list of lines.
pub struct Lines {
    pub text: Vec<String>,
    /// The lines of each file, without its edges.
    pub files: Vec<(String, Range<usize>)>,
}

impl Lines {
    pub fn of(files: &Files) -> Self {
        let (mut text, mut ranges) = (Vec::new(), Vec::new());
        for (path, source) in files {
            text.push(format!("{EDGE}start {path}"));
            let start = text.len();
            text.extend(source.split_inclusive('\n').map(str::to_owned));
            ranges.push((path.clone(), start..text.len()));
            text.push(format!("{EDGE}end {path}"));
        }
        Self {
            text,
            files: ranges,
        }
    }

    fn file(&self, path: &str) -> Option<Range<usize>> {
        let (_, lines) = self.files.iter().find(|(it, _)| it == path)?;
        Some(lines.clone())
    }

    pub fn is_edge(&self, line: usize) -> bool {
        self.text[line].starts_with(EDGE)
    }

    pub fn joined(&self, lines: Range<usize>) -> String {
        self.text[lines].concat()
    }
}

/// An import, an attribute or a line of one word, such as `} else {`, could be anybody's.
fn is_telling(line: &str) -> bool {
    words(line).count() > 1 && !line.starts_with("use ") && !line.starts_with("#[")
}

pub struct Alignment<'a> {
    pub old: &'a Lines,
    pub heir: &'a Lines,
    /// For each old line, the heir's line that is the same.
    pub twin: Vec<Option<usize>>,
    taken: Vec<bool>,
}

impl<'a> Alignment<'a> {
    /// Pairs lines that occur once on each side, and then their neighbours: first within
    /// each file, then across the files, then within each gap that is left.
    pub fn of(old: &'a Lines, heir: &'a Lines, moves: &Moves) -> Self {
        let mut this = Self {
            old,
            heir,
            twin: vec![None; old.text.len()],
            taken: vec![false; heir.text.len()],
        };
        for (path, ours) in &old.files {
            if let Some(theirs) = heir.file(moves.get(path).unwrap_or(path)) {
                this.pair(ours.start - 1, theirs.start - 1);
                this.pair(ours.end, theirs.end);
                this.pair_unique(ours.clone(), theirs, is_telling);
            }
        }
        this.pair_neighbours();
        // Unrelated files share links of a chain, such as `.outlined(Color::INK)`.
        let is_own_line = |line: &str| is_telling(line) && !line.starts_with('.');
        this.pair_unique(0..old.text.len(), 0..heir.text.len(), is_own_line);
        this.pair_neighbours();
        let mut line = 0;
        while line < old.text.len() {
            if this.twin[line].is_none() && !old.is_edge(line) {
                let gap = this.widened(line..line);
                line = gap.end;
                this.pair_in_order(gap);
            }
            line += 1;
        }
        this.pair_neighbours();
        this
    }

    /// `lines` with the unpaired lines above and below them.
    pub fn widened(&self, lines: Range<usize>) -> Range<usize> {
        let is_loose = |line: &usize| self.twin[*line].is_none() && !self.old.is_edge(*line);
        let above = (0..lines.start).rev().take_while(is_loose).count();
        let below = (lines.end..).take_while(is_loose).count();
        lines.start - above..lines.end + below
    }

    /// What the heir has in place of some widened lines, if there is such a place.
    pub fn counterpart(&self, lines: Range<usize>) -> Option<Range<usize>> {
        let is_loose = |line: &usize| !self.taken[*line] && !self.heir.is_edge(*line);
        let grown = |first: usize, end: usize| {
            let above = (0..first).rev().take_while(is_loose).count();
            first - above..end + (end..).take_while(is_loose).count()
        };
        let start = self.twin[lines.start - 1].map(|above| above + 1);
        let end = self.twin[lines.end];
        let twins: Vec<usize> = self.twin[lines.clone()].iter().flatten().copied().collect();
        let inner = twins.iter().min().zip(twins.iter().max());
        let candidates = [
            inner.map(|(first, last)| grown(*first, last + 1)),
            start.map(|start| grown(start, start)),
            end.map(|end| grown(end, end)),
        ];
        let has_no_stranger = |found: &Range<usize>| {
            let mut lines = found.clone();
            lines.all(|line| is_loose(&line) || twins.contains(&line) || self.is_bare(line))
        };
        let wanted = self.old.joined(lines);
        let likeness = |found: &Range<usize>| likeness(&wanted, &self.heir.joined(found.clone()));
        let fitting = candidates.into_iter().flatten().filter(has_no_stranger);
        fitting.rev().max_by_key(likeness)
    }

    /// Whether a line of the heir is empty, or all brackets.
    fn is_bare(&self, line: usize) -> bool {
        words(&self.heir.text[line]).next().is_none()
    }

    fn pair(&mut self, ours: usize, theirs: usize) {
        self.twin[ours] = Some(theirs);
        self.taken[theirs] = true;
    }

    fn pair_unique(&mut self, ours: Range<usize>, theirs: Range<usize>, tells: fn(&str) -> bool) {
        let (old, heir) = (self.old, self.heir);
        let mut places: HashMap<&str, (Vec<usize>, Vec<usize>)> = HashMap::new();
        for line in ours.filter(|&line| self.twin[line].is_none()) {
            places
                .entry(old.text[line].trim())
                .or_default()
                .0
                .push(line);
        }
        for line in theirs.filter(|&line| !self.taken[line]) {
            places
                .entry(heir.text[line].trim())
                .or_default()
                .1
                .push(line);
        }
        for (text, (ours, theirs)) in places {
            if let ([ours], [theirs]) = (&ours[..], &theirs[..])
                && tells(text)
            {
                self.pair(*ours, *theirs);
            }
        }
    }

    fn pair_neighbours(&mut self) {
        let count = self.twin.len();
        let down = (1..count).map(|line| (line, line - 1));
        let up = (1..count).rev().map(|line| (line - 1, line));
        for (line, neighbour) in down.chain(up) {
            let beside = self.twin[neighbour].and_then(|twin| (twin + line).checked_sub(neighbour));
            if let Some(theirs) = beside
                && self.twin[line].is_none()
                && self.taken.get(theirs) == Some(&false)
                && self.old.text[line].trim() == self.heir.text[theirs].trim()
            {
                self.pair(line, theirs);
            }
        }
    }

    fn pair_in_order(&mut self, gap: Range<usize>) {
        let Some(theirs) = self.counterpart(gap.clone()) else {
            return;
        };
        let sides = [&self.old.text[gap.clone()], &self.heir.text[theirs.clone()]];
        let [ours, others] = sides.map(|it| it.iter().map(|it| it.trim()).collect::<Vec<_>>());
        let changes = hunks(&ours, &others);
        let kept = gap.clone();
        let kept = kept.filter(|it| !changes.iter().any(|h| h.old.contains(&(it - gap.start))));
        let found = theirs.clone();
        let found =
            found.filter(|it| !changes.iter().any(|h| h.new.contains(&(it - theirs.start))));
        for (ours, theirs) in kept.zip(found) {
            if !self.is_bare(theirs) {
                self.pair(ours, theirs);
            }
        }
    }
}
