//! What a shipped game and the lessons on the book's site both need in a browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use html_escape::encode_quoted_attribute;

use super::build;
use crate::files::{self, Files};
use crate::practice::cargo;
use crate::workbook::Workbook;

pub const TARGET: &str = "wasm32-unknown-unknown";
pub const PROFILE: &str = "web";
pub const COMPILER_FLAGS: &[&str] = &["-Ctarget-feature=+simd128"];

/// Who shows a game's page. `book/web/frame.js` says what follows from it.
#[derive(Clone, Copy)]
pub enum Host {
    Book,
    Anyone,
}

/// Checks that the compiler used in `folder` can build for the web.
pub fn require_target(folder: &Path) -> Result<()> {
    build::require_target(folder, TARGET)
}

/// `cargo build`, for the lessons. A shipped game has the same profile and flags, and so
/// the same compiled libraries.
pub fn build_command(workbook: &Workbook) -> Command {
    let mut cargo = cargo::command(workbook, "build");
    cargo.args(["--profile", PROFILE]);
    build::aim(&mut cargo, &workbook.root, TARGET, COMPILER_FLAGS);
    cargo
}

/// Puts each `NAME.wasm` in `folder/NAME/`, with the JavaScript that it calls.
pub fn bind<'a>(
    workbook: &Workbook,
    games: impl IntoIterator<Item = &'a PathBuf>,
    folder: &Path,
) -> Result<()> {
    let mut bind = cargo::run_helper(workbook, "bind-games", "bindgen");
    // As arguments they would fill the screen, for cargo prints those.
    bind.env("GAMES", env::join_paths(games)?);
    let status = bind.arg(folder).status().context("cannot start cargo")?;
    ensure!(status.success(), "wasm-bindgen failed");
    Ok(())
}

/// The page that the game called `name` runs in, and its scripts.
pub fn page(workbook: &Workbook, name: &str, host: Host) -> Result<Files> {
    let mut page = files::read_folder(&workbook.root.join("book/web"))?;
    let html = page.get_mut("index.html");
    let html = html.context("book/web/index.html is missing")?;
    *html = fill_in(html, name, host);
    Ok(page)
}

fn fill_in(html: &str, name: &str, host: Host) -> String {
    let host = match host {
        Host::Book => "book",
        Host::Anyone => "anyone",
    };
    html.replace("{{host}}", host)
        .replace("{{name}}", &encode_quoted_attribute(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_in_the_page() {
        let html = include_str!("../../../../web/index.html");
        let html = fill_in(html, r#"a"<b>&"#, Host::Anyone);
        assert!(html.contains(r#"data-host="anyone""#));
        assert!(html.contains("<title>a&quot;&lt;b&gt;&amp;</title>"));
    }
}
