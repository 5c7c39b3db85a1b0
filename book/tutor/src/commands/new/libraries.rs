//! Giving a new game the libraries that the workbook has already compiled.
//!
//! Cargo could build both in one folder, with `build.build-dir`. But then `cargo clean` in
//! the game would empty the workbook's, each would wait for the other's builds, and two games
//! of one name would share one program. So the game's own folder gets a copy. Cargo checks
//! what it finds there as it always does, and compiles whatever is missing or does not fit.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use walkdir::WalkDir;

use crate::conventions::cargo_messages;
use crate::practice::cargo;
use crate::workbook::Workbook;

/// Files of this many bytes are compiled code, which is replaced and never edited, so two
/// folders can share one. The small ones are cargo's notes, which it does edit.
const LARGE: u64 = 100_000;

pub fn hand_over(workbook: &Workbook, game: &Path) -> Result<()> {
    let ours = cargo::output_folder(game, "build_directory")?;
    // The student has one folder for all their builds.
    if ours.exists() {
        return Ok(());
    }
    let theirs = cargo::output_folder(&workbook.root, "build_directory")?;
    let hashes = library_hashes(workbook, &theirs)?;
    // Cargo must never see half a library.
    let draft = ours.with_added_extension("unfinished");
    fs::create_dir(&draft).with_context(|| format!("cannot create {}", draft.display()))?;
    let done = copy_marked(&hashes, &theirs, &draft).and_then(|()| Ok(fs::rename(&draft, &ours)?));
    if done.is_err() {
        let _ = fs::remove_dir_all(draft);
    }
    done
}

/// Cargo marks the files of each thing that it builds with a hash. These are the hashes of
/// the libraries, which are built now if they were not yet. The workbook's own crates have
/// others when they are seen from outside, and are left out.
fn library_hashes(workbook: &Workbook, folder: &Path) -> Result<BTreeSet<String>> {
    let output = cargo::command(workbook, "build")
        .args(["--lib", "--message-format=json-render-diagnostics"])
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start cargo")?;
    ensure!(output.status.success(), "the workbook does not build");
    let mut hashes = BTreeSet::new();
    for message in cargo_messages(&output.stdout)? {
        if message["package_id"]
            .as_str()
            .is_some_and(|id| !id.starts_with("path+"))
        {
            let made = message["filenames"].as_array().into_iter().flatten();
            let paths = made.chain([&message["out_dir"]]).filter_map(Value::as_str);
            let paths = paths.filter_map(|path| Path::new(path).strip_prefix(folder).ok());
            hashes.extend(paths.flat_map(hashes_in).map(str::to_owned));
        }
    }
    Ok(hashes)
}

/// The hashes in a path such as `deps/librand-0123456789abcdef.rlib`.
fn hashes_in(path: &Path) -> impl Iterator<Item = &str> {
    let words = path
        .to_str()
        .unwrap_or_default()
        .split(['/', '\\', '-', '.']);
    words.filter(|word| word.len() == 16 && word.chars().all(|it| it.is_ascii_hexdigit()))
}

fn copy_marked(hashes: &BTreeSet<String>, from: &Path, to: &Path) -> Result<()> {
    let is_ours = |name: &std::ffi::OsStr| name == "incremental" || name == "examples";
    let walk = WalkDir::new(from.join("debug")).into_iter();
    let walk = walk.filter_entry(|entry| entry.depth() > 1 || !is_ours(entry.file_name()));
    // Another build may be at work there, so other files come and go.
    for entry in walk.flatten() {
        let path: PathBuf = entry.path().strip_prefix(from)?.to_owned();
        if entry.file_type().is_file() && hashes_in(&path).any(|it| hashes.contains(it)) {
            copy(entry.path(), &to.join(&path))
                .with_context(|| format!("cannot copy {}", entry.path().display()))?;
        }
    }
    // Cargo writes this only in a folder that it makes itself. It keeps backups away.
    let _ = fs::copy(from.join("CACHEDIR.TAG"), to.join("CACHEDIR.TAG"));
    Ok(())
}

/// The copy keeps the time of the original, for cargo compares those.
fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    let original = from.metadata()?;
    if original.len() < LARGE || fs::hard_link(from, to).is_err() {
        let mut copy = File::create(to)?;
        std::io::copy(&mut File::open(from)?, &mut copy)?;
        copy.set_permissions(original.permissions())?;
        copy.set_modified(original.modified()?)?;
    }
    Ok(())
}
