//! A second copy of a folder, whose file times cargo can trust.
//!
//! Cargo builds again when a file is newer than the last build. But a file that is renamed,
//! restored or unzipped keeps its old time, and cargo would hand back the program that
//! another file made. In a mirror, a file is new exactly when its contents are.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::files::{self, Files};

/// The most that a playground from somebody else may hold.
const MAX_FILES: usize = 20_000;
const MAX_MEGABYTES: u64 = 500;

/// Refuses a folder that would take too long to mirror, without reading all of it.
pub fn ensure_modest(folder: &Path) -> Result<()> {
    let mut bytes = 0;
    for (count, file) in (1..).zip(walk(folder)) {
        bytes += file?.metadata()?.len();
        ensure!(
            count <= MAX_FILES && bytes <= MAX_MEGABYTES * 1_000_000,
            "the playground holds more than {MAX_FILES} files or {MAX_MEGABYTES} MB"
        );
    }
    Ok(())
}

/// Makes `mirror` hold what `folder` holds.
pub fn of_folder(folder: &Path, mirror: &Path) -> Result<()> {
    let paths = files_in(folder)?;
    clear_unless_it_holds(&paths, mirror)?;
    for path in &paths {
        files::update(&mirror.join(path), files::read_bytes(&folder.join(path))?)?;
    }
    Ok(())
}

/// Makes `mirror` hold `sources`.
pub fn of_sources(sources: &Files, mirror: &Path) -> Result<()> {
    clear_unless_it_holds(&sources.keys().map(PathBuf::from).collect(), mirror)?;
    for (path, text) in sources {
        files::update(&mirror.join(path), text)?;
    }
    Ok(())
}

/// When a file comes or goes, all are written again: cargo cannot know that `embed!`
/// would now find one more.
fn clear_unless_it_holds(paths: &BTreeSet<PathBuf>, mirror: &Path) -> Result<()> {
    // A link may lead to the student's own files, so nothing is written through one.
    // Removing it leaves those files alone.
    if mirror.is_symlink() || (mirror.exists() && files_in(mirror)? != *paths) {
        fs::remove_dir_all(mirror).with_context(|| format!("cannot clear {}", mirror.display()))?;
    }
    Ok(())
}

/// The paths, within `folder`, of the files that its mirror holds.
pub fn files_in(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let within =
        |file: walkdir::Result<DirEntry>| Ok(file?.path().strip_prefix(folder)?.to_owned());
    walk(folder).map(within).collect()
}

/// The files under `folder`, apart from hidden ones and cargo's output.
fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let is_wanted = |entry: &DirEntry| {
        !files::is_hidden(entry.path()) && !entry.path().join("CACHEDIR.TAG").exists()
    };
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true);
    walk.into_iter()
        .filter_entry(is_wanted)
        .filter(|entry| match entry {
            Ok(entry) => entry.file_type().is_file(),
            // A link that leads nowhere, or round in a circle, holds nothing.
            Err(error) => !error.path().is_some_and(Path::is_symlink),
        })
}
