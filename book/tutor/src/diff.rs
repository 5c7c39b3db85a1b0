//! Differences between two texts or two folders, and patches that carry them.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use diffy::patch_set::{FileOperation, ParseOptions, PatchSet};
use diffy::{DiffOptions, Line, Patch};

use crate::files::Files;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Same,
    Added,
    Removed,
    /// Stands for unchanged lines that are left out.
    Gap,
}

/// One line of a listing or a diff.
#[derive(Clone)]
pub struct Row {
    pub kind: Kind,
    pub text: String,
}

impl Row {
    pub fn new(kind: Kind, text: &str) -> Self {
        let text = text.trim_end().to_owned();
        Self { kind, text }
    }

    pub fn is_change(&self) -> bool {
        matches!(self.kind, Kind::Added | Kind::Removed)
    }
}

/// Every line of both texts, each marked as the same, added or removed.
pub fn rows(old: &str, new: &str) -> Vec<Row> {
    if old == new {
        return new.lines().map(|line| Row::new(Kind::Same, line)).collect();
    }
    let patch = DiffOptions::new()
        .set_context_len(old.len() + new.len())
        .create_patch(old, new);
    let lines = patch.hunks().iter().flat_map(|hunk| hunk.lines());
    lines
        .map(|line| match line {
            Line::Context(text) => Row::new(Kind::Same, text),
            Line::Insert(text) => Row::new(Kind::Added, text),
            Line::Delete(text) => Row::new(Kind::Removed, text),
        })
        .collect()
}

/// The changed rows with `context` rows round them, and a gap wherever some are left out.
pub fn near_changes(rows: &[Row], context: usize) -> Vec<Row> {
    let mut kept = Vec::new();
    let mut skipped = false;
    for (index, row) in rows.iter().enumerate() {
        let nearby = index.saturating_sub(context)..rows.len().min(index + context + 1);
        if rows[nearby].iter().any(Row::is_change) {
            if skipped && !kept.is_empty() {
                kept.push(Row::new(Kind::Gap, ""));
            }
            kept.push(row.clone());
            skipped = false;
        } else {
            skipped = true;
        }
    }
    kept
}

pub fn count(rows: &[Row], kind: Kind) -> usize {
    rows.iter().filter(|row| row.kind == kind).count()
}

/// A file that differs between two folders. `None` is the side that lacks it.
pub struct Change {
    pub path: String,
    pub old: Option<String>,
    pub new: Option<String>,
}

impl Change {
    fn texts(&self) -> (&str, &str) {
        let [old, new] = [&self.old, &self.new].map(|text| text.as_deref().unwrap_or_default());
        (old, new)
    }

    pub fn rows(&self) -> Vec<Row> {
        let (old, new) = self.texts();
        rows(old, new)
    }

    /// The change in the unified format that `patch` and `git apply` read.
    pub fn patch(&self) -> Patch<'_, str> {
        let name = |side: &str, text: &Option<String>| match text {
            Some(_) => format!("{side}/{}", self.path),
            None => "/dev/null".to_owned(),
        };
        let (old, new) = self.texts();
        DiffOptions::new()
            .set_original_filename(name("a", &self.old))
            .set_modified_filename(name("b", &self.new))
            .create_patch(old, new)
    }
}

/// The files that differ, `main.rs` first.
pub fn changes(old: &Files, new: &Files) -> Vec<Change> {
    let paths: BTreeSet<&String> = old.keys().chain(new.keys()).collect();
    let mut changes: Vec<Change> = paths
        .into_iter()
        .filter(|&path| old.get(path) != new.get(path))
        .map(|path| Change {
            path: path.clone(),
            old: old.get(path).cloned(),
            new: new.get(path).cloned(),
        })
        .collect();
    changes.sort_by_key(|change| change.path != "main.rs");
    changes
}

/// One patch for all the changes.
pub fn unified(changes: &[Change]) -> String {
    changes.iter().map(|it| it.patch().to_string()).collect()
}

/// `files` with a patch from [`unified`] applied.
pub fn apply(mut files: Files, patch: &str) -> Result<Files> {
    for file_patch in PatchSet::parse(patch, ParseOptions::unidiff()) {
        let file_patch = file_patch?;
        let path = match file_patch.operation().strip_prefix(1) {
            FileOperation::Delete(path) => {
                files.remove(&*path);
                continue;
            }
            FileOperation::Create(path) | FileOperation::Modify { modified: path, .. } => path,
            _ => bail!("a patch may only create, change or delete files"),
        };
        let hunks = file_patch.patch().as_text().context("binary patch")?;
        let text = files.entry(path.to_string()).or_default();
        *text = diffy::apply(text, hunks).with_context(|| format!("it does not fit {path}"))?;
    }
    Ok(files)
}
