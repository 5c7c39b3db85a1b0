//! Finding where a game reads files that a player will not have.
//!
//! Playing the game would miss what a later level loads, and searching its text would
//! find comments and tests. Clippy sees exactly the code that is compiled.

use std::collections::BTreeSet;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::build::Build;
use crate::conventions::cargo_messages;
use crate::files;
use crate::own_game::OwnGame;

const CLIPPY: &str = "clippy-driver";
const LINT: &str = "clippy::disallowed_methods";
const READERS: &str = r#"disallowed-methods = [
  "shared::Folder::Disk",
  "std::fs::read",
  "std::fs::read_dir",
  "std::fs::read_to_string",
  "std::fs::File::open",
  "std::fs::OpenOptions::read",
  "std::path::Path::read_dir",
  { path = "image::open", allow-invalid = true },
  { path = "image::ImageReader::open", allow-invalid = true },
]"#;

const CURE: &str = r#"Build the files into the game, and load them from there:
  static ASSETS: Folder = embed!("$CARGO_MANIFEST_DIR/assets");
`ASSETS.read("level.txt")` gives any file's bytes. For scores and settings, use `ctx.save`.
If the game works without these files, run `cargo lesson ship --allow-disk`."#;

pub fn require_clippy(game: &OwnGame) -> Result<()> {
    let mut clippy = Command::new(CLIPPY);
    let answer = clippy.current_dir(&game.root).arg("--version").output();
    ensure!(
        answer.is_ok_and(|answer| answer.status.success()),
        "Clippy is not installed; run `rustup component add clippy`"
    );
    Ok(())
}

pub fn refuse_reading(build: &Build) -> Result<()> {
    let settings = build.scratch()?;
    files::update(&settings.join("clippy.toml"), READERS)?;
    // This is what `cargo clippy` does, but that would go through all the libraries again.
    let arguments = ["--cap-lints=warn", "--force-warn", LINT];
    let output = build
        .command("json")?
        .env("RUSTC_WORKSPACE_WRAPPER", CLIPPY)
        .env("CLIPPY_ARGS", arguments.join("__CLIPPY_HACKERY__"))
        .env("CLIPPY_CONF_DIR", settings)
        .output()
        .context("cannot start cargo")?;
    ensure!(
        output.status.success(),
        "Clippy could not look through the game:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let messages = cargo_messages(&output.stdout)?;
    let places: BTreeSet<String> = messages.iter().filter_map(place_of_reading).collect();
    ensure!(
        places.is_empty(),
        "the game reads files from disk, and a player will not have them:\n{}{CURE}",
        String::from_iter(places)
    );
    Ok(())
}

/// A line such as `  src/main.rs:7: let art = Folder::Disk("art".into());`.
fn place_of_reading(message: &Value) -> Option<String> {
    let said = &message["message"];
    // `build.rs` runs only on the builder's computer.
    if said["code"]["code"] != LINT || message["target"]["kind"][0] == "custom-build" {
        return None;
    }
    let span = &said["spans"][0];
    let (file, line) = (span["file_name"].as_str()?, &span["line_start"]);
    let code = span["text"][0]["text"].as_str().unwrap_or_default();
    Some(format!("  {file}:{line}: {}\n", code.trim()))
}
