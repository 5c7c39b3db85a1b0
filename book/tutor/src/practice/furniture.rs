//! The files that make a playground a workspace, which editors and plain cargo understand.
//!
//! In any folder of it, the workbook's alias `cargo lesson` looks for the tutor in this
//! workspace, and an alias cannot say "the folder above this file". So the workspace has a
//! small member of the tutor's name, the relay, which passes each command on.
//! A game of the student's own has one too.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use toml::{Table, Value};

use crate::files;

pub const RELAY: &str = ".cargo/tutor";
const RELAY_MANIFEST: &str = r#"[package]
name = "frame-by-frame-tutor"
edition = "2024"

[[bin]]
name = "playground-relay"
path = "main.rs"
"#;
const CARGO_CONFIG: &str = "[build]\ntarget-dir = \"../target\"\n";
/// What a playground without the relay has instead. It works only at the playground's top.
const SHALLOW_ALIAS: &str =
    r#"lesson = "run --quiet --manifest-path ../Cargo.toml --package frame-by-frame-tutor --""#;

/// Adds whatever the playground in `folder` lacks.
pub fn furnish(folder: &Path, root: &Path) -> Result<()> {
    add_relay(folder)?;
    add_missing(&folder.join("Cargo.toml"), &manifest(root)?)?;
    let versions = files::read_text(&root.join("Cargo.lock"))?;
    add_missing(&folder.join("Cargo.lock"), &versions)?;
    add_missing(&folder.join(".cargo/config.toml"), CARGO_CONFIG)?;
    add_missing(&folder.join(".gitignore"), "target/\n")
}

/// Lists the copy in the folder `name` as a program of the playground.
pub fn add_program(folder: &Path, name: &str) -> Result<()> {
    let manifest = folder.join("Cargo.toml");
    let main = format!("{name}/main.rs");
    if !files::read_text(&manifest)?.contains(&format!("{main:?}")) {
        let mut file = OpenOptions::new().append(true).open(manifest)?;
        writeln!(file, "\n[[bin]]\nname = {name:?}\npath = {main:?}")?;
    }
    Ok(())
}

/// Swaps the shallow alias for the relay. If the student has changed the alias or the list
/// of members, both are theirs, and stay.
pub fn upgrade(folder: &Path) -> Result<()> {
    let paths = [".cargo/config.toml", "Cargo.toml"].map(|name| folder.join(name));
    let [config_path, manifest_path] = &paths;
    let [Ok(config), Ok(manifest)] = paths.each_ref().map(fs::read_to_string) else {
        return Ok(());
    };
    if !config.lines().any(|line| line == SHALLOW_ALIAS) {
        return Ok(());
    }
    let line_end = if manifest.contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    let heading = format!("\n[workspace]{line_end}");
    let members = format!("{heading}members = [{RELAY:?}]{line_end}");
    let upgraded = manifest.replacen(&heading, &members, 1);
    // With a list of members there already, that made two, which is not TOML.
    if upgraded == manifest || upgraded.parse::<Table>().is_err() {
        return Ok(());
    }
    add_relay(folder)?;
    replace(manifest_path, &upgraded)?;
    let note =
        "# `cargo lesson` is the workbook's alias. It goes through `tutor/`, beside this file.";
    replace(config_path, &config.replace(SHALLOW_ALIAS, note))
}

/// The relay's files, by their paths within the workspace.
pub fn relay_files() -> [(String, &'static str); 2] {
    [
        (format!("{RELAY}/Cargo.toml"), RELAY_MANIFEST),
        (format!("{RELAY}/main.rs"), include_str!("relay.rs")),
    ]
}

fn add_relay(folder: &Path) -> Result<()> {
    for (path, text) in relay_files() {
        add_missing(&folder.join(path), text)?;
    }
    Ok(())
}

fn add_missing(path: &Path, text: &str) -> Result<()> {
    if !path.exists() {
        files::update(path, text)?;
    }
    Ok(())
}

/// Changes a file in one step, so that a full disk cannot leave half of it.
fn replace(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_added_extension("upgraded");
    files::update(&draft, text)?;
    fs::rename(draft, path).with_context(|| format!("cannot write {}", path.display()))
}

/// The libraries of the package in `folder`, with those of its workspace written out.
pub fn dependencies(folder: &Path) -> Result<Table> {
    let manifest = files::read_toml(&folder.join("Cargo.toml"))?;
    let declared = manifest.get("dependencies").and_then(Value::as_table);
    let written_out = |(name, declared): (&String, &Value)| {
        let source = match declared.get("workspace") {
            Some(_) => &manifest["workspace"]["dependencies"][name],
            None => declared,
        };
        (name.clone(), source.clone())
    };
    Ok(declared.into_iter().flatten().map(written_out).collect())
}

/// A manifest with the lessons' dependencies and dev profile.
fn manifest(root: &Path) -> Result<String> {
    let theirs = files::read_toml(&root.join("Cargo.toml"))?;
    let (package, workspace) = (&theirs["package"], &theirs["workspace"]);

    let mut dependencies = dependencies(root)?;
    for (_, source) in &mut dependencies {
        if let Some(Value::String(path)) = source.get_mut("path") {
            path.insert_str(0, "../");
        }
    }
    let assets = package["name"].as_str().context("no package name")?;
    dependencies.insert(assets.to_owned(), toml::toml! { path = ".." }.into());

    let edition = workspace["package"]["edition"].clone();
    let mut ours = toml::toml! {
        [package]
        name = "playground"
        edition = edition

        [workspace]
        members = [RELAY]
    };
    ours.insert("dependencies".to_owned(), dependencies.into());
    if let Some(dev) = theirs
        .get("profile")
        .and_then(|all| all.get("dev"))
        .cloned()
    {
        ours.extend(toml::toml! { profile.dev = dev });
    }
    Ok(format!(
        "# Your copies of the lessons. `cargo lesson start` adds each one at the end.\n\n{ours}"
    ))
}
