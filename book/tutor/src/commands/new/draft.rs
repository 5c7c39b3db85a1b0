//! A new game's files, gathered in memory so that all of them are written, or none.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::files;
use crate::terminal::typed;

/// Each file's contents, by its path within the game.
#[derive(Default)]
pub struct Draft(BTreeMap<String, Vec<u8>>);

impl Draft {
    pub fn add(&mut self, path: &str, contents: impl Into<Vec<u8>>) -> Result<()> {
        let earlier = self.0.insert(path.to_owned(), contents.into());
        ensure!(
            earlier.is_none(),
            "two files would become the game's {path}; rename yours"
        );
        Ok(())
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    /// Changes the first `old` in a text file.
    pub fn replace(&mut self, path: &str, old: &str, new: &str) {
        self.edit(path, |text| Some(text.replacen(old, new, 1)));
    }

    /// Gives a text file the contents that `change` makes of it, if it makes any.
    pub fn edit(&mut self, path: &str, change: impl FnOnce(&str) -> Option<String>) {
        if let Some(contents) = self.0.get_mut(path)
            && let Some(text) = change(&String::from_utf8_lossy(contents))
        {
            *contents = text.into();
        }
    }

    /// All the Rust in `src/`, as one text.
    pub fn code(&self) -> String {
        let files = self.0.iter();
        let code = files.filter(|(path, _)| path.starts_with("src/") && path.ends_with(".rs"));
        code.map(|(_, text)| String::from_utf8_lossy(text))
            .collect()
    }

    /// Writes it to a folder that is new or empty. Hidden things, such as `.git`, may be there.
    pub fn write(&self, root: &Path) -> Result<()> {
        let names = self.0.keys().filter_map(|path| path.split('/').next());
        let ours: BTreeSet<PathBuf> = names.map(|name| root.join(name)).collect();
        let exists = |path: &Path| path.symlink_metadata().is_ok();
        let is_free = root.is_dir() || !exists(root);
        ensure!(
            is_free && files::entries(root)?.is_empty() && !ours.iter().any(|it| exists(it)),
            "{} is already there, and is left as it is; choose a new or an empty folder",
            typed(root)
        );

        let new_folders: Vec<&Path> = root.ancestors().take_while(|it| !exists(it)).collect();
        let mut all = self.0.iter();
        let written =
            all.try_for_each(|(path, contents)| files::update(&root.join(path), contents));
        if written.is_err() {
            for path in &ours {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
            }
            for folder in new_folders {
                let _ = fs::remove_dir(folder);
            }
        }
        written
    }
}
