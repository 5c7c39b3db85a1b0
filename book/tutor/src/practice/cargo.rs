//! Calling cargo.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::conventions::{cargo_messages, programs_built};
use crate::workbook::Workbook;

/// The programs that compiled, by name.
pub type Built = BTreeMap<String, PathBuf>;

/// `cargo SUBCOMMAND`, run at the top of the workbook so that its configuration applies.
pub fn command(workbook: &Workbook, subcommand: &str) -> Command {
    command_in(&workbook.root, subcommand)
}

pub fn command_in(folder: &Path, subcommand: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder).arg(subcommand);
    cargo
}

/// Runs one of the programs in `src/bin/`. Each wraps a large library, and so is
/// compiled only when asked for.
pub fn run_helper(workbook: &Workbook, program: &str, feature: &str) -> Command {
    let mut cargo = command(workbook, "run");
    cargo.args(["--package", env!("CARGO_PKG_NAME")]);
    cargo.args(["--features", feature, "--bin", program, "--"]);
    cargo
}

pub fn target_folder(workbook: &Workbook) -> Result<PathBuf> {
    output_folder(&workbook.root, "target_directory")
}

/// One of the folders that cargo writes to for the workspace at `root`, by its key in
/// `cargo metadata`.
pub fn output_folder(root: &Path, key: &str) -> Result<PathBuf> {
    let output = command_in(root, "metadata")
        .args(["--no-deps", "--format-version=1"])
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start cargo")?;
    ensure!(
        output.status.success(),
        "cargo cannot read {}",
        root.join("Cargo.toml").display()
    );
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let folder = metadata[key].as_str();
    Ok(folder.context("cargo named no target folder")?.into())
}

/// Builds as many of the examples as compile. Cargo itself tells of the others.
pub fn build_examples<'a>(
    mut build: Command,
    names: impl ExactSizeIterator<Item = &'a str>,
) -> Result<Built> {
    if names.len() == 0 {
        return Ok(Built::new());
    }
    build.arg("--keep-going");
    build.args(names.flat_map(|name| ["--example", name]));
    self::build(build)
}

/// Runs a `cargo build`, which shows its own errors, and gives the programs that compiled.
pub fn build(mut build: Command) -> Result<Built> {
    // Unlike `output`, this leaves standard error where the caller has it.
    let output = build
        .arg("--message-format=json-render-diagnostics")
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .and_then(Child::wait_with_output)
        .context("cannot start cargo")?;
    let mut built = programs_built(&output.stdout)?;
    built.extend(
        cargo_messages(&output.stdout)?
            .iter()
            .filter_map(unlinked_example),
    );
    Ok(built)
}

/// The name and the file of an example that was built as a library.
fn unlinked_example(message: &Value) -> Option<(String, PathBuf)> {
    let (target, file) = (&message["target"], message["filenames"][0].as_str()?);
    let is_unlinked = target["kind"][0] == "example" && message["executable"].is_null();
    is_unlinked.then_some((target["name"].as_str()?.to_owned(), file.into()))
}

/// Whether the compiler finds a mistake in the example's own code. A build can also fail
/// in a library, in the linker, or on a full disk.
///
/// Cargo either shows its errors or gives them as data, so this builds again, silently.
pub fn has_compile_error(mut build: Command, name: &str) -> Result<bool> {
    let output = build
        .args(["--message-format=json", "--example", name])
        .output()
        .context("cannot start cargo")?;
    Ok(cargo_messages(&output.stdout)?.iter().any(|message| {
        let said = &message["message"];
        message["target"]["name"] == name && said["level"] == "error" && points_at_code(said)
    }))
}

fn points_at_code(diagnostic: &Value) -> bool {
    diagnostic["spans"][0].is_object() || diagnostic["code"].is_object()
}
