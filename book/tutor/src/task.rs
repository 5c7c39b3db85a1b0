//! The texts that exercises and projects share: `task.md` and `hints.md`.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::terminal::typed;

pub struct Task {
    pub title: String,
    /// Markdown.
    pub text: String,
}

impl Task {
    pub fn in_folder(folder: &Path) -> Result<Self> {
        let path = folder.join("task.md");
        let whole = files::read_text(&path)?;
        let (title, text) = whole
            .strip_prefix("# ")
            .and_then(|rest| rest.split_once('\n'))
            .with_context(|| format!("{} must open with `# Title`", typed(&path)))?;
        Ok(Self {
            title: title.trim().to_owned(),
            text: text.trim().to_owned(),
        })
    }
}

/// Each is Markdown, and there is at least one.
pub fn hints_in(folder: &Path) -> Result<Vec<String>> {
    let path = folder.join("hints.md");
    let hints: Vec<String> = files::read_text(&path)?
        .split("\n---\n")
        .map(|hint| hint.trim().to_owned())
        .filter(|hint| !hint.is_empty())
        .collect();
    ensure!(!hints.is_empty(), "{} is empty", typed(&path));
    Ok(hints)
}
