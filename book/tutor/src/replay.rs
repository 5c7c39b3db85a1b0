//! The little that the tutor needs to know of a replay. Only the runner reads its steps.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::files;

pub struct Replay {
    pub path: PathBuf,
    /// What the replay shows: the first paragraph of its opening comment, else its name.
    pub purpose: String,
}

impl Replay {
    /// The replays in `folder`, of which there must be at least one.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>> {
        let mut paths = files::entries(folder)?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "toml"));
        ensure!(!paths.is_empty(), "{} has no replay", folder.display());
        paths.into_iter().map(Self::read).collect()
    }

    /// Whether it shows a bug that the lesson keeps on purpose. Its comment says so.
    pub fn shows_a_fault(&self) -> bool {
        self.purpose.starts_with("The fault")
    }

    fn read(path: PathBuf) -> Result<Self> {
        let text = files::read_text(&path)?;
        let comment = text.lines().map_while(|line| line.strip_prefix("# "));
        let mut purpose = comment.collect::<Vec<_>>().join(" ");
        if purpose.is_empty() {
            let stem = path.file_stem().unwrap_or_default();
            purpose = stem.to_string_lossy().replace('_', " ");
        }
        Ok(Self { path, purpose })
    }
}
