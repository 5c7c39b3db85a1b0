//! `cargo lesson site`: the book as a web site, with every game in its chapter.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::ship::web::{self, Host};
use crate::files;
use crate::practice::cargo::{self, Built};
use crate::terminal::{BOLD, paint, say, typed};
use crate::topic::Topic;
use crate::workbook::Workbook;

pub fn build(workbook: &Workbook) -> Result<()> {
    web::require_target(&workbook.root)?;
    let site = cargo::target_folder(workbook)?.join("site");

    // The book goes first: mdBook empties the folder, and finds its faults sooner.
    say(paint(BOLD, "1 of 3: building the book"));
    let status = cargo::run_helper(workbook, "build-book", "mdbook")
        .env("MDBOOK_BUILD__BUILD_DIR", &site)
        .env("MDBOOK_OUTPUT__HTML__ADDITIONAL_JS", r#"["theme/play.js"]"#)
        // mdBook's page for a wrong address must know where the site will be.
        .env("MDBOOK_OUTPUT__HTML__INPUT_404", r#""""#)
        .status()
        .context("cannot start cargo")?;
    ensure!(status.success(), "the site was not built");

    say(paint(BOLD, "2 of 3: compiling the games"));
    let games = compile(workbook)?;

    say(paint(BOLD, "3 of 3: putting the games in the book"));
    install(workbook, &games, &site.join("play"))?;

    say(format!(
        "The site is in {}. Games load only from a web server, such as:\n  \
         python3 -m http.server --bind 127.0.0.1 --directory {0}",
        typed(&site)
    ));
    Ok(())
}

fn compile(workbook: &Workbook) -> Result<Built> {
    let playable = workbook.topics().filter(|topic| !topic.is_bare());
    let names: Vec<String> = playable.map(Topic::example).collect();
    let games = cargo::build_examples(
        web::build_command(workbook),
        names.iter().map(String::as_str),
    )?;
    ensure!(games.len() == names.len(), "a game did not compile");
    Ok(games)
}

/// Gives each game a folder, with the JavaScript that it calls and a page to run in.
fn install(workbook: &Workbook, games: &Built, folder: &Path) -> Result<()> {
    web::bind(workbook, games.values(), folder)?;
    for name in games.keys() {
        for (file, text) in web::page(workbook, name, Host::Book)? {
            files::update(&folder.join(name).join(file), text)?;
        }
    }
    Ok(())
}
