//! What is inside a compiled game that its maker may not want to publish.

use std::path::{Component, Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::build::{self, Compiled};
use crate::files;
use crate::own_game::OwnGame;
use crate::terminal::{BOLD, paint, say, typed};

/// `embed!` takes every file in a folder. This refuses the hidden ones, and names the
/// others that the game may have no use for.
pub fn check_files(game: &OwnGame, compiled: &Compiled) -> Result<()> {
    // Cargo lists what a program was made from in a file beside it.
    let sources = files::read_text(&compiled.path.with_extension("d"))?;
    let root = files::resolved(&game.root)?;
    let (mut hidden, mut unusual) = (String::new(), String::new());
    for file in prerequisites(&sources) {
        let is_ours = file.starts_with(&game.workbook);
        let is_secret = is_secret(&pathdiff::diff_paths(&file, &root).unwrap_or_default());
        if is_ours || !file.is_file() || (files::is_code_or_asset(&file) && !is_secret) {
            continue;
        }
        // The list also has what `build.rs` only looked at, and what the linker dropped.
        let bytes = files::read_bytes(&file)?;
        if holds(&compiled.bytes, &bytes) {
            let list = if is_secret { &mut hidden } else { &mut unusual };
            let kilobytes = bytes.len().div_ceil(1000);
            list.push_str(&format!("  {} ({kilobytes} kB)\n", typed(&file)));
        }
    }
    ensure!(
        hidden.is_empty(),
        "these hidden files are built into the game, where any player could read them:\n\
         {hidden}Move them out of the folder that `embed!` names."
    );
    if !unusual.is_empty() {
        say(format!(
            "{} these files are built into the game, and are not pictures, sounds, fonts or maps:\n\
             {unusual}If the game does not need one, move it out of the folder that `embed!` names.",
            paint(BOLD, "note:")
        ));
    }
    Ok(())
}

/// The compiler's own paths are renamed, but the game's code or files may hold more.
pub fn check_no_home(shipped: &[u8]) -> Result<()> {
    let Some(home) = build::home() else {
        return Ok(());
    };
    // With a slash at its end, as in the path of a file.
    let home = home.join("");
    for path in [home.display().to_string(), files::with_slashes(&home)] {
        if holds(shipped, path.as_bytes()) {
            bail!(
                "the game holds the path {path}, which would publish your user name. Look for \
                 it in your code and your assets, and for `env!(\"CARGO_MANIFEST_DIR\")`"
            );
        }
    }
    Ok(())
}

/// The files after the colon of a rule for `make`, in which `\ ` is a space in a name.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let rule = rule.trim_end().replace("\\ ", "\0");
    let names = rule.split(' ').skip(1);
    names.map(|name| name.replace('\0', " ").into()).collect()
}

/// Whether it is hidden, or in a hidden folder. macOS writes `.DS_Store` again each time
/// that a folder is opened, so that one is only named.
fn is_secret(file: &Path) -> bool {
    let is_hidden = |part| matches!(part, Component::Normal(it) if files::is_hidden(it.as_ref()));
    file.components().any(is_hidden) && !file.ends_with(".DS_Store")
}

fn holds(whole: &[u8], part: &[u8]) -> bool {
    let Some(first) = part.first() else {
        return false;
    };
    let mut places = whole.windows(part.len());
    places.any(|place| place[0] == *first && place == part)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_with_spaces_are_read_whole() {
        let rule = "C:\\my\\ game\\a.exe: C:\\my\\ game\\.env C:\\b.rs\n";
        let wanted = ["C:\\my game\\.env", "C:\\b.rs"].map(PathBuf::from);
        assert_eq!(prerequisites(rule), wanted);
    }

    #[test]
    fn a_file_in_a_hidden_folder_is_secret_too() {
        let is_secret = |file: &str| is_secret(file.as_ref());
        assert!(is_secret("art/.env") && is_secret("../art/.old/hero.png"));
        assert!(!is_secret("../art/hero.png") && !is_secret("art/.DS_Store"));
    }
}
