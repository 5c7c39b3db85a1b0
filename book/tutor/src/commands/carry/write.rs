//! Writing what was merged, in rustfmt's layout and with the line ends that were there.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use super::merge::markers;
use crate::files::{self, Files};
use crate::terminal::typed;

/// Makes the text files of `folder` into `new`, and touches none that stays the same.
pub fn folder(folder: &Path, new: &Files) -> Result<()> {
    fs::create_dir_all(folder)?;
    let old = files::read_folder(folder)?;
    for (name, text) in new.iter().filter(|(name, it)| old.get(*name) != Some(it)) {
        let model = if old.contains_key(name) {
            name
        } else {
            "main.rs"
        };
        files::update(&folder.join(name), saved_like(&folder.join(model), text))?;
    }
    for name in old.keys().filter(|name| !new.contains_key(*name)) {
        fs::remove_file(folder.join(name))?;
    }
    Ok(())
}

pub fn file(path: &Path, text: &str) -> Result<()> {
    files::update(path, saved_like(path, text))
}

/// `text` with the byte-order mark and the line ends of the file `model`.
fn saved_like(model: &Path, text: &str) -> String {
    let model = fs::read_to_string(model).unwrap_or_default();
    let mark = if model.starts_with('\u{feff}') {
        "\u{feff}"
    } else {
        ""
    };
    let line_end = if model.contains("\r\n") { "\r\n" } else { "\n" };
    mark.to_owned() + &text.replace('\n', line_end)
}

/// Formats the files that differ from `before`. Returns the place of each conflict and syntax
/// error among them, as it will be when they are in `folder`.
pub fn tidy(files: &mut Files, before: &Files, folder: &Path) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for (name, text) in files {
        let path = typed(&folder.join(name));
        let conflicts = markers(text);
        if !conflicts.is_empty() {
            faults.extend(
                conflicts
                    .iter()
                    .map(|it| format!("{path}:{it}: a conflict")),
            );
        } else if name.ends_with(".rs") && before.get(name) != Some(text) {
            match syn::parse_file(text) {
                Ok(_) => {
                    *text = formatted(text).with_context(|| format!("cannot format {path}"))?
                }
                Err(error) => faults.push(format!("{path}:{}: {error}", error.span().start().line)),
            }
        }
    }
    Ok(faults)
}

fn formatted(source: &str) -> Result<String> {
    const MISSING: &str = "`carry` needs rustfmt: `rustup component add rustfmt`";
    let mut rustfmt = Command::new("rustfmt")
        .args(["--edition", "2024", "--config", "newline_style=Unix"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context(MISSING)?;
    let input = rustfmt.stdin.as_mut().context(MISSING)?;
    input.write_all(source.as_bytes()).context(MISSING)?;
    let output = rustfmt.wait_with_output()?;
    anyhow::ensure!(output.status.success(), "rustfmt failed");
    Ok(String::from_utf8(output.stdout)?)
}
