//! The student's own folder, `playground/`: a copy of each lesson that they have started.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml::{Table, Value};

use crate::files::{self, Files};
use crate::workbook::{Lesson, Workbook};

/// Kept inside the copy, so that deleting a copy forgets its verdict too.
const PASS_MARK: &str = ".passed";

const CARGO_CONFIG: &str = r#"[alias]
lesson = "run --quiet --manifest-path ../Cargo.toml --package frame-by-frame-tutor --"

[build]
target-dir = "../target"
"#;

pub struct Playground {
    pub folder: PathBuf,
}

impl Playground {
    pub fn of(workbook: &Workbook) -> Self {
        let folder = workbook.root.join("playground");
        Self { folder }
    }

    pub fn copy(&self, lesson: &Lesson) -> PathBuf {
        self.folder.join(&lesson.slug)
    }

    pub fn has(&self, lesson: &Lesson) -> bool {
        self.copy(lesson).exists()
    }

    pub fn has_passed(&self, lesson: &Lesson) -> bool {
        self.copy(lesson).join(PASS_MARK).exists()
    }

    pub fn record(&self, lesson: &Lesson, passed: bool) -> Result<()> {
        let mark = self.copy(lesson).join(PASS_MARK);
        if passed {
            files::update(&mark, "")?;
        } else if mark.exists() {
            fs::remove_file(mark)?;
        }
        Ok(())
    }

    /// Makes the student's copy of `lesson` from `sources`. Fails if there is one already.
    pub fn start(&self, workbook: &Workbook, lesson: &Lesson, sources: &Files) -> Result<()> {
        self.furnish(workbook)?;
        let copy = self.copy(lesson);
        fs::create_dir(&copy).with_context(|| format!("cannot create {}", copy.display()))?;
        for (path, text) in sources {
            files::update(&copy.join(path), text)?;
        }

        let manifest = self.folder.join("Cargo.toml");
        let main = format!("{}/main.rs", lesson.slug);
        if !files::read_text(&manifest)?.contains(&format!("{main:?}")) {
            let mut file = OpenOptions::new().append(true).open(manifest)?;
            writeln!(file, "\n[[bin]]\nname = {:?}\npath = {main:?}", lesson.slug)?;
        }
        Ok(())
    }

    /// Makes the folder a workspace that editors and plain cargo understand.
    fn furnish(&self, workbook: &Workbook) -> Result<()> {
        let root = &workbook.root;
        let furniture = [
            ("Cargo.toml", manifest(root)?),
            ("Cargo.lock", files::read_text(&root.join("Cargo.lock"))?),
            (".cargo/config.toml", CARGO_CONFIG.to_owned()),
            (".gitignore", "target/\n".to_owned()),
        ];
        for (name, text) in furniture {
            let path = self.folder.join(name);
            if !path.exists() {
                files::update(&path, text)?;
            }
        }
        Ok(())
    }
}

/// A manifest with the lessons' dependencies and profiles.
fn manifest(root: &Path) -> Result<String> {
    let theirs: Table = files::read_text(&root.join("Cargo.toml"))?.parse()?;
    let (package, workspace) = (&theirs["package"], &theirs["workspace"]);

    let mut dependencies = Table::new();
    for (name, declared) in theirs["dependencies"].as_table().into_iter().flatten() {
        let mut source = match declared.get("workspace") {
            Some(_) => workspace["dependencies"][name].clone(),
            None => declared.clone(),
        };
        if let Some(Value::String(path)) = source.get_mut("path") {
            path.insert_str(0, "../");
        }
        dependencies.insert(name.clone(), source);
    }
    let assets = package["name"].as_str().context("no package name")?;
    dependencies.insert(assets.to_owned(), toml::toml! { path = ".." }.into());

    let edition = workspace["package"]["edition"].clone();
    let mut ours = toml::toml! {
        [package]
        name = "playground"
        edition = edition

        [workspace]
    };
    ours.insert("dependencies".to_owned(), dependencies.into());
    ours.extend(theirs.into_iter().filter(|(key, _)| key == "profile"));
    Ok(format!(
        "# Your copies of the lessons. `cargo lesson start` adds each one at the end.\n\n{ours}"
    ))
}
