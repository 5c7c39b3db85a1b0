//! `cargo lesson new`: a crate for the student's own game.

mod draft;
mod from_lesson;
mod libraries;
mod manifest;
mod name;
mod save_name;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::files;
use crate::practice::{furniture, playground::Playground};
use crate::terminal::{CYAN, paint, say, suggest, typed};
use crate::workbook::{self, Workbook};
use draft::Draft;

/// The files of `book/starter` that every game gets. The rest are the game Catch.
const FOR_EVERY_GAME: [&str; 3] = ["README.md", "build.rs", "tests/replays.rs"];
/// What the starter calls itself, in its README and on its window.
const STARTER_TITLE: &str = "Catch";

#[derive(clap::Args)]
pub struct Options {
    /// The game's folder, outside the workbook, such as ../catch
    path: PathBuf,
    /// Start from this lesson or project, or from your copy of it if you have one
    #[arg(long, value_name = "LESSON")]
    from: Option<String>,
    /// Start from the lesson itself, or the finished project, even if you have a copy
    #[arg(long, requires = "from")]
    original: bool,
}

pub fn run(workbook: &Workbook, options: Options) -> Result<()> {
    let root = files::resolved(&options.path)?;
    let title = root.file_name().context("give the game's folder a name")?;
    let title = title.to_string_lossy();
    refuse_inside_workbook(&root, &title)?;

    let mut draft = Draft::default();
    for (path, contents) in files::walk(&workbook.root.join("book/starter"))? {
        if options.from.is_none() || FOR_EVERY_GAME.contains(&path.as_str()) {
            draft.add(&path, contents)?;
        }
    }
    draft.replace("README.md", STARTER_TITLE, &title);
    let mut manifests = vec![workbook.root.clone()];
    let origin = if let Some(wanted) = &options.from {
        let topic = workbook.topic(wanted)?;
        let playground = Playground::of(workbook);
        let copy = (playground.has(topic) && !options.original).then(|| playground.copy(topic));
        // The student may have added a library to the playground.
        manifests.extend(copy.is_some().then_some(playground.folder));
        from_lesson::add(&mut draft, workbook, topic, copy.as_deref())?
    } else {
        let [old, new] = [STARTER_TITLE, &title].map(|title| format!("{title:?}"));
        draft.replace("src/main.rs", &old, &new);
        format!("It starts as the game {STARTER_TITLE}.")
    };

    let versions = files::read_text(&workbook.root.join("Cargo.lock"))?;
    let name = name::for_package(&title, &versions.parse()?);
    draft.edit("src/main.rs", |code| {
        save_name::add(code, &name).map(formatted)
    });
    let manifest = manifest::for_game(workbook, &root, &name, &manifests, &draft)?;
    draft.add("Cargo.toml", manifest)?;
    draft.add("Cargo.lock", versions)?;
    add_settings(&mut draft, workbook)?;
    draft.write(&root)?;
    say(format!("Made `{name}` in {}. {origin}", typed(&root)));

    if let Err(error) = libraries::hand_over(workbook, &root) {
        anstream::eprintln!("warning: the first build will compile every library: {error:#}");
    }
    say(format!(
        "\n  {}",
        paint(CYAN, format!("cd {}", typed(&root)))
    ));
    for (command, purpose) in [
        ("cargo run", "play it"),
        (
            "cargo lesson watch",
            "play it, and see each change that you save",
        ),
        ("cargo test", "play its replays"),
        ("cargo lesson ship", "make it ready for other people"),
    ] {
        suggest(command, purpose);
    }
    Ok(())
}

/// Without rustfmt, a line is only longer than usual.
fn formatted(code: String) -> String {
    let format = || {
        let mut rustfmt = Command::new("rustfmt");
        rustfmt.arg("--edition=2024").stderr(Stdio::null());
        let mut rustfmt = rustfmt
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .ok()?;
        rustfmt.stdin.take()?.write_all(code.as_bytes()).ok()?;
        let output = rustfmt
            .wait_with_output()
            .ok()
            .filter(|it| it.status.success())?;
        String::from_utf8(output.stdout).ok()
    };
    format().unwrap_or(code)
}

/// There it could be lost with the workbook, or be taken for a lesson or a copy.
fn refuse_inside_workbook(root: &Path, title: &str) -> Result<()> {
    let Some(top) = root.ancestors().find(|it| workbook::is_at(it)) else {
        return Ok(());
    };
    ensure!(top != root, "{} is the workbook itself", typed(root));
    bail!(
        "{} is inside the workbook, and your game needs a place of its own; \
         try `cargo lesson new {}`",
        typed(root),
        typed(&top.with_file_name(title))
    )
}

/// The workbook's settings for cargo and clippy, and what makes `cargo lesson` work.
fn add_settings(draft: &mut Draft, workbook: &Workbook) -> Result<()> {
    for path in [".cargo/config.toml", "clippy.toml"] {
        draft.add(path, files::read_text(&workbook.root.join(path))?)?;
    }
    for (path, text) in furniture::relay_files() {
        draft.add(&path, text)?;
    }
    draft.add(".gitignore", "/target/\n/dist/\n")?;
    // Git keeps no empty folder, and the game does not build without this one.
    draft.add("assets/.gitkeep", "")
}
