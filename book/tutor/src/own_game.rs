//! A student's own game: a crate outside the workbook that depends on its `shared`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use toml::Table;

use crate::practice::cargo;
use crate::{files, workbook};

const NONE_HERE: &str = "this folder is not inside a game of your own; \
                         go to the game's folder, or make one with `cargo lesson new`";

pub struct OwnGame {
    /// The folder that holds its `Cargo.toml`.
    pub root: PathBuf,
    /// The package's name, which is also the program's.
    pub name: String,
    /// The top of the workbook that it takes `shared` from.
    pub workbook: PathBuf,
}

impl OwnGame {
    /// The game that the current folder is in.
    pub fn find() -> Result<Self> {
        Self::around(&env::current_dir()?)?.context(NONE_HERE)
    }

    /// The game that `folder` is in, if any.
    pub fn around(folder: &Path) -> Result<Option<Self>> {
        // The lessons and the playground depend on `shared` too.
        if folder.ancestors().any(workbook::is_at) {
            return Ok(None);
        }
        let crates = folder.ancestors();
        let crates = crates.filter(|it| it.join("Cargo.toml").is_file());
        crates.map(Self::at).find_map(Result::transpose).transpose()
    }

    fn at(root: &Path) -> Result<Option<Self>> {
        let file = root.join("Cargo.toml");
        let manifest: Table = files::read_toml(&file)?;
        let text = |keys: &[&str]| {
            let top = manifest.get(keys[0])?;
            let value = keys[1..].iter().try_fold(top, |table, key| table.get(key));
            value?.as_str()
        };
        let Some(shared) = text(&["dependencies", "shared", "path"]) else {
            return Ok(None);
        };
        let Some(name) = text(&["package", "name"]) else {
            bail!("{} gives the package no name", file.display());
        };
        let mut workbook = files::resolved(&root.join(shared))?;
        workbook.pop();
        ensure!(
            workbook::is_at(&workbook),
            "there is no workbook at {}; if it has moved, correct the path of `shared` in {}",
            workbook.display(),
            file.display()
        );
        Ok(Some(Self {
            root: root.to_owned(),
            name: name.to_owned(),
            workbook,
        }))
    }

    /// `cargo SUBCOMMAND`, run at the top of the game so that its configuration applies.
    pub fn cargo(&self, subcommand: &str) -> Command {
        cargo::command_in(&self.root, subcommand)
    }
}
