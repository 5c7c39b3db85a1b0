//! A new game's `Cargo.toml`. Its libraries and its profile are the workbook's, so that what
//! the workbook has compiled is right for the game too.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml::{Table, Value};

use super::draft::Draft;
use super::from_lesson::ASSETS_LIBRARY;
use crate::files;
use crate::practice::furniture::{self, RELAY};
use crate::workbook::Workbook;

/// A game gets any other library only if its code names it.
const ALWAYS_WANTED: [&str; 2] = ["shared", "rand"];

/// `lenders` are the folders whose manifests offer libraries. The first to offer one wins.
pub fn for_game(
    workbook: &Workbook,
    root: &Path,
    name: &str,
    lenders: &[PathBuf],
    draft: &Draft,
) -> Result<String> {
    let theirs = files::read_toml(&workbook.root.join("Cargo.toml"))?;
    let edition = &theirs["workspace"]["package"]["edition"];
    let name = Value::from(name);
    let mut text = format!("[package]\nname = {name}\nversion = \"0.1.0\"\nedition = {edition}\n");
    if draft.has(ASSETS_LIBRARY) {
        text += "\n# The art and sound, built into the program.\n[lib]\nname = \"assets\"\n";
        text += &format!("path = {ASSETS_LIBRARY:?}\ntest = false\ndoctest = false\n");
    }

    text += "\n# If you move the game or the workbook, correct the path of `shared`.\n";
    text += &table("dependencies", &libraries(root, lenders, &draft.code())?);
    text += "\n# This member makes `cargo lesson` work here.\n";
    text += &format!("[workspace]\nmembers = [{RELAY:?}]\n");

    let dev = theirs
        .get("profile")
        .and_then(|all| all.get("dev")?.as_table());
    let mut dev = dev.context("the workbook has no dev profile")?.clone();
    // For one game this costs little space, and each edit builds sooner.
    dev.insert("incremental".to_owned(), true.into());
    let packages = dev.remove("package");
    text += "\n# Quick to build and quick to run: code that touches every pixel is optimised.\n";
    text += &table("profile.dev", &dev);
    if let Some(Value::Table(packages)) = packages {
        text += &format!("\n{}", table("profile.dev.package", &packages));
    }
    Ok(text)
}

fn libraries(root: &Path, lenders: &[PathBuf], code: &str) -> Result<Table> {
    let mut libraries = Table::new();
    for lender in lenders {
        for (name, mut source) in furniture::dependencies(lender)? {
            let is_named = code.contains(&format!("{}::", name.replace('-', "_")));
            if !is_named && !ALWAYS_WANTED.contains(&name.as_str()) {
                continue;
            }
            if let Some(Value::String(path)) = source.get_mut("path") {
                // A relative path works when both folders move together, and holds no user's name.
                let library = files::resolved(&lender.join(&path))?;
                *path = files::with_slashes(&files::way_to(&library, root));
                // Otherwise the workbook's next version would be refused.
                source.as_table_mut().map(|it| it.remove("version"));
            }
            libraries.entry(name).or_insert(source);
        }
    }
    Ok(libraries)
}

/// A table with one line for each key, as people write them.
fn table(heading: &str, table: &Table) -> String {
    let mut text = format!("[{heading}]\n");
    for (key, value) in table {
        let is_plain = key
            .chars()
            .all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
        let key = if is_plain {
            key.clone()
        } else {
            format!("{key:?}")
        };
        text += &format!("{key} = {value}\n");
    }
    text
}
