//! Where copies of lessons are compiled: `target/workshop/`.
//!
//! Cargo knows a local crate by its path from the top of the workspace. Seen from any
//! other workspace, `shared` would be a different crate, to be compiled all over again.
//! So the workshop is a double of the checkout: links to its folders, its lock file, and
//! its manifest with one more example for each copy. Everything but the copies is then
//! already built.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

#[cfg(windows)]
use junction::create as link_folder;
#[cfg(unix)]
use std::os::unix::fs::symlink as link_folder;

use super::cargo::{self, Built};
use crate::files;
use crate::workbook::{Lesson, Workbook};

const LINKED: [&str; 6] = ["assets", "book", "lessons", "playground", "shared", "tests"];

pub struct Workshop<'a> {
    workbook: &'a Workbook,
    target: PathBuf,
    folder: PathBuf,
    /// Each example to build, with its folder within the workshop.
    examples: BTreeMap<String, String>,
    /// Makes a second tutor wait its turn.
    _lock: File,
}

impl<'a> Workshop<'a> {
    pub fn open(workbook: &'a Workbook) -> Result<Self> {
        let target = cargo::target_folder(workbook)?;
        let folder = target.join("workshop");
        fs::create_dir_all(&folder)?;
        let lock = File::create(folder.join(".lock"))?;
        lock.lock()?;
        for name in LINKED {
            link(&workbook.root.join(name), &folder.join(name))
                .with_context(|| format!("cannot link {name} into {}", folder.display()))?;
        }
        Ok(Self {
            workbook,
            target,
            folder,
            examples: BTreeMap::new(),
            _lock: lock,
        })
    }

    /// Adds the student's copy where it lies, so that errors name the files that they edit.
    /// Returns the example's name, which no lesson can have.
    pub fn add_mine(&mut self, lesson: &Lesson) -> String {
        let name = format!("mine_{}", lesson.slug);
        let folder = format!("playground/{}", lesson.slug);
        self.examples.insert(name.clone(), folder);
        name
    }

    /// Adds a program made of `sources` as the example `name`.
    pub fn add(&mut self, name: &str, sources: &BTreeMap<String, impl AsRef<[u8]>>) -> Result<()> {
        let relative = format!("copies/{name}");
        let folder = self.folder.join(&relative);
        for (path, contents) in sources {
            files::update(&folder.join(path), contents)?;
        }
        for path in files::walk(&folder)?.keys() {
            if !sources.contains_key(path) {
                fs::remove_file(folder.join(path))?;
            }
        }
        self.examples.insert(name.to_owned(), relative);
        Ok(())
    }

    pub fn build(&self) -> Result<Built> {
        let root = &self.workbook.root;
        let mut manifest = files::read_text(&root.join("Cargo.toml"))?;
        for (name, folder) in &self.examples {
            manifest += &format!("\n[[example]]\nname = {name:?}\npath = \"{folder}/main.rs\"\n");
        }
        files::update(&self.folder.join("Cargo.toml"), manifest)?;
        let versions = files::read_bytes(&root.join("Cargo.lock"))?;
        files::update(&self.folder.join("Cargo.lock"), versions)?;

        let mut build = cargo::command(self.workbook, "build");
        build
            .arg("--manifest-path")
            .arg(self.folder.join("Cargo.toml"))
            .arg("--target-dir")
            .arg(&self.target);
        cargo::build_examples(build, self.examples.keys().map(String::as_str))
    }
}

/// Makes `link` lead to `folder`, even if the checkout has moved since it was last made.
fn link(folder: &Path, link: &Path) -> Result<()> {
    if !folder.is_dir() || link.canonicalize().ok() == Some(folder.canonicalize()?) {
        return Ok(());
    }
    if link.symlink_metadata().is_ok() {
        // On a link, this removes the link and not what it leads to.
        fs::remove_dir_all(link)?;
    }
    Ok(link_folder(folder, link)?)
}
