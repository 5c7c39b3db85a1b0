//! The game as a ZIP that a site such as itch.io can play.

use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::build::{self, Build, Compiled};
use super::web::{self, Host};
use super::{contents, licenses};
use crate::files;
use crate::own_game::OwnGame;
use crate::practice::cargo;
use crate::terminal::typed;
use crate::workbook::Workbook;

pub fn prepare(game: &OwnGame) -> Result<Build<'_>> {
    web::require_target(&game.root)?;
    let theirs = bindgen_version(&game.root)?;
    let ours = bindgen_version(&game.workbook)?;
    // `cargo update --precise` would have to move half a dozen libraries at once.
    ensure!(
        theirs == ours,
        "the game uses {theirs}, but the workbook has {ours}, and they must be the same. \
         To take the workbook's versions of all libraries, run:\n  cp {} {}",
        typed(&game.workbook.join("Cargo.lock")),
        typed(&game.root.join("Cargo.lock"))
    );
    Ok(Build {
        game,
        target: web::TARGET.into(),
        profile: web::PROFILE,
        settings: build::workbook_profile(&game.workbook, web::PROFILE)?,
        compiler_flags: web::COMPILER_FLAGS,
        linker_flags: &[],
    })
}

/// Such as `wasm-bindgen v0.2.100`, for the crate at `root`.
fn bindgen_version(root: &Path) -> Result<String> {
    let output = cargo::command_in(root, "tree")
        .args([
            "--target",
            web::TARGET,
            "--invert=wasm-bindgen",
            "--depth=0",
        ])
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start cargo")?;
    ensure!(
        output.status.success(),
        "cargo cannot find the libraries of {}",
        root.join("Cargo.toml").display()
    );
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn pack(workbook: &Workbook, build: &Build, compiled: &Compiled) -> Result<Vec<u8>> {
    let game = build.game;
    let bound = build.scratch()?.join("bound");
    if bound.exists() {
        std::fs::remove_dir_all(&bound)?;
    }
    // Cargo's own copy may have been replaced by the one that Clippy made.
    let wasm = bound.join(format!("{}.wasm", game.name));
    files::update(&wasm, &compiled.bytes)?;
    web::bind(workbook, [&wasm], &bound)?;

    let mut inside = files::walk(&bound.join(&game.name))?;
    let mut texts = web::page(workbook, &game.name, Host::Anyone)?;
    texts.insert("licenses.txt".into(), licenses::gather(game, compiled)?);
    inside.extend(texts.into_iter().map(|(name, text)| (name, text.into())));

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in inside {
        contents::check_no_home(&bytes)?;
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
