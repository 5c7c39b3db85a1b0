//! `cargo lesson site`: the book as a web site, with every game in its chapter.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::practice::cargo::{self, Built};
use crate::terminal::{BOLD, paint, say, typed};
use crate::workbook::Workbook;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn build(workbook: &Workbook) -> Result<()> {
    ensure!(
        has_target(workbook)?,
        "Rust's WebAssembly target is not installed; run `rustup target add {TARGET}`"
    );
    let site = cargo::target_folder(workbook)?.join("site");

    // The book goes first: mdBook empties the folder, and finds its faults sooner.
    say(paint(BOLD, "1 of 3: building the book"));
    succeed(
        cargo::run_helper(workbook, "build-book", "mdbook")
            .env("MDBOOK_BUILD__BUILD_DIR", &site)
            .env("MDBOOK_OUTPUT__HTML__ADDITIONAL_JS", r#"["theme/play.js"]"#)
            // mdBook's page for a wrong address must know where the site will be.
            .env("MDBOOK_OUTPUT__HTML__INPUT_404", r#""""#),
    )?;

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

fn has_target(workbook: &Workbook) -> Result<bool> {
    let output = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .current_dir(&workbook.root)
        .args(["--print=target-libdir", "--target", TARGET])
        .output()
        .context("cannot start rustc")?;
    Ok(Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

fn compile(workbook: &Workbook) -> Result<Built> {
    let playable = workbook.lessons.iter().filter(|lesson| !lesson.is_bare());
    let names: Vec<&str> = playable.map(|lesson| lesson.name.as_str()).collect();
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    // Panic messages hold the paths of libraries, and so would publish the builder's name.
    flags.extend(env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display())));
    let flags = toml::Value::from(flags);

    let mut build = cargo::command(workbook, "build");
    build.args(["--profile=web", "--target", TARGET]);
    build.arg(format!("--config=target.{TARGET}.rustflags={flags}"));
    let games = cargo::build_examples(build, names.iter().copied())?;
    ensure!(games.len() == names.len(), "a lesson did not compile");
    Ok(games)
}

/// Gives each game a folder, with the JavaScript that it calls and a page to run in.
fn install(workbook: &Workbook, games: &Built, folder: &Path) -> Result<()> {
    let mut bind = cargo::run_helper(workbook, "bind-games", "bindgen");
    // As arguments they would fill the screen, for cargo prints those.
    bind.env("GAMES", env::join_paths(games.values())?);
    succeed(bind.arg(folder))?;
    for (file, contents) in files::walk(&workbook.root.join("book/web"))? {
        for name in games.keys() {
            files::update(&folder.join(name).join(&file), &contents)?;
        }
    }
    Ok(())
}

fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().context("cannot start cargo")?;
    ensure!(status.success(), "the site was not built");
    Ok(())
}
