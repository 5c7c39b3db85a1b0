//! Where copies of lessons are compiled: `target/workshop/`.
//!
//! Cargo knows a local crate by its path from the top of the workspace. Seen from any
//! other workspace, `shared` would be a different crate, to be compiled all over again.
//! So the workshop is a double of the checkout: links to its folders, its lock file, a
//! mirror of the playground, and its manifest with one more example for each copy.
//! Everything but the copies is then already built.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use anyhow::{Context, Result};

#[cfg(windows)]
use junction::create as link_folder;
#[cfg(unix)]
use std::os::unix::fs::symlink as link_folder;

use super::cargo::{self, Built};
use super::mirror;
use super::playground::Playground;
use crate::files::{self, Files};
use crate::terminal::typed;
use crate::topic::Topic;
use crate::workbook::Workbook;

const LINKED: [&str; 5] = ["assets", "book", "lessons", "shared", "tests"];

pub struct Workshop<'a> {
    workbook: &'a Workbook,
    target: PathBuf,
    pub folder: PathBuf,
    /// Each example that has been added, with its folder within the workshop.
    examples: BTreeMap<String, String>,
    /// Those of them that are only type-checked.
    unlinked: BTreeSet<String>,
    /// Those that have been added since the last build.
    waiting: BTreeSet<String>,
    /// Whether cargo's progress and the compiler's messages are left unshown.
    pub is_quiet: bool,
    /// Makes a second tutor wait its turn.
    _lock: File,
}

impl<'a> Workshop<'a> {
    pub fn open(workbook: &'a Workbook) -> Result<Self> {
        Self::open_in(workbook, cargo::target_folder(workbook)?)
    }

    /// Opens it sooner, for a caller that knows the workbook's `target` folder.
    pub fn open_in(workbook: &'a Workbook, target: PathBuf) -> Result<Self> {
        let folder = target.join("workshop");
        fs::create_dir_all(&folder)?;
        let lock = File::create(folder.join(".lock"))?;
        if lock.try_lock().is_err() {
            anstream::eprintln!("Waiting for another `cargo lesson` command to finish.");
            lock.lock()?;
        }
        for name in LINKED {
            link(&workbook.root.join(name), &folder.join(name))
                .with_context(|| format!("cannot link {name} into {}", folder.display()))?;
        }
        Ok(Self {
            workbook,
            target,
            folder,
            examples: BTreeMap::new(),
            unlinked: BTreeSet::new(),
            waiting: BTreeSet::new(),
            is_quiet: false,
            _lock: lock,
        })
    }

    /// Takes in the files of a playground. Wherever that is, it is `playground/` here, so
    /// the paths in its code and in the compiler's errors are the ones that its student knows.
    pub fn take_in(&mut self, playground: &Playground) -> Result<()> {
        self.examples
            .retain(|_, folder| !folder.starts_with("playground/"));
        mirror::of_folder(&playground.folder, &self.folder.join("playground"))
    }

    /// A folder to run handed-in programs in. From there they find their own playground and
    /// the workbook's assets, and nothing that another student's program has written.
    pub fn fresh_room(&self) -> Result<PathBuf> {
        let room = self.folder.join("room");
        if room.exists() {
            fs::remove_dir_all(&room)?;
        }
        fs::create_dir(&room)?;
        for name in LINKED {
            link(&self.workbook.root.join(name), &room.join(name))?;
        }
        link(&self.folder.join("playground"), &room.join("playground"))?;
        Ok(room)
    }

    /// Adds a copy from the playground that was taken in, unless it has no `main.rs`: cargo
    /// would refuse the whole batch. Returns the example's name, which no lesson can have.
    pub fn add_copy(&mut self, playground: &Playground, topic: Topic) -> Option<String> {
        let copy = playground.copy(topic);
        let folder = format!("playground/{}", copy.file_name()?.display());
        let has_main = self.folder.join(&folder).join("main.rs").is_file();
        has_main.then(|| self.declare(format!("mine_{}", topic.slug()), folder))
    }

    /// Adds the book's own program as it is, to compare a copy with. Returns the example's name.
    pub fn add_untouched(&mut self, topic: Topic) -> Result<String> {
        self.add(
            &format!("untouched_{}", topic.slug()),
            &topic.example_files()?,
        )
    }

    /// Adds a program made of `sources` as the example `name`, which it returns.
    pub fn add(&mut self, name: &str, sources: &Files) -> Result<String> {
        let folder = format!("copies/{name}");
        mirror::of_sources(sources, &self.folder.join(&folder))?;
        Ok(self.declare(name.to_owned(), folder))
    }

    /// Like [`Self::add`], for a program that must compile but is never run. As a library
    /// with nothing public, it costs no machine code and no linking.
    pub fn add_unlinked(&mut self, name: &str, sources: &Files) -> Result<String> {
        self.unlinked.insert(name.to_owned());
        self.add(name, sources)
    }

    fn declare(&mut self, name: String, folder: String) -> String {
        self.examples.insert(name.clone(), folder);
        self.waiting.insert(name.clone());
        name
    }

    /// Builds what has been added since the last build.
    pub fn build(&mut self) -> Result<Built> {
        let names = self.take_waiting()?;
        let mut build = self.cargo_build();
        if self.is_quiet {
            build.stderr(Stdio::null());
        }
        cargo::build_examples(build, names.iter().map(String::as_str))
    }

    /// Like [`Self::build`], but it gives all that cargo and the compiler say, as data.
    pub fn build_for_messages(&mut self) -> Result<Output> {
        let names = self.take_waiting()?;
        self.cargo_build()
            .args(["--message-format=json", "--keep-going"])
            .args(names.iter().flat_map(|name| ["--example", name]))
            .output()
            .context("cannot start cargo")
    }

    /// Brings the manifest up to date, and gives the examples that wait to be built.
    fn take_waiting(&mut self) -> Result<BTreeSet<String>> {
        let root = &self.workbook.root;
        let mut manifest = files::read_text(&root.join("Cargo.toml"))?;
        for (name, folder) in &self.examples {
            manifest += &format!("\n[[example]]\nname = {name:?}\npath = \"{folder}/main.rs\"\n");
            if self.unlinked.contains(name) {
                manifest += "crate-type = [\"lib\"]\n";
            }
        }
        files::update(&self.folder.join("Cargo.toml"), manifest)?;
        let versions = files::read_bytes(&root.join("Cargo.lock"))?;
        files::update(&self.folder.join("Cargo.lock"), versions)?;
        Ok(std::mem::take(&mut self.waiting))
    }

    /// Builds the student's copy of `topic` as it is now. Gives no program if it does not build.
    pub fn build_copy(&mut self, topic: Topic) -> Result<Option<PathBuf>> {
        let playground = Playground::of(self.workbook);
        self.take_in(&playground)?;
        let example = self
            .add_copy(&playground, topic)
            .with_context(|| format!("{} has no main.rs", typed(&playground.copy(topic))))?;
        Ok(self.build()?.remove(&example))
    }

    /// Whether an example that was not built has a mistake in its own code.
    pub fn has_compile_error(&self, name: &str) -> Result<bool> {
        // The compiler has no line to point at in a `main.rs` that is not text.
        let main = self.folder.join(&self.examples[name]).join("main.rs");
        Ok(files::read_text(&main).is_err() || cargo::has_compile_error(self.cargo_build(), name)?)
    }

    fn cargo_build(&self) -> Command {
        let mut build = cargo::command(self.workbook, "build");
        build
            .arg("--manifest-path")
            .arg(self.folder.join("Cargo.toml"))
            .arg("--target-dir")
            .arg(&self.target);
        build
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
