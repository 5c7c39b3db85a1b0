//! The game as a program for a computer.

use anyhow::{Context, Result};
use toml::{Table, Value, toml};

use super::build::{self, Build};
use crate::files;
use crate::own_game::OwnGame;

pub fn prepare(game: &OwnGame, target: Option<String>) -> Result<Build<'_>> {
    let target = match target {
        Some(target) => target,
        None => build::ask_rustc(&game.root, &["--print=host-tuple"])?,
    };
    build::require_target(&game.root, &target)?;
    // The linker's flags are those that `#![windows_subsystem = "windows"]` gives, which
    // would take the console from `cargo run` too.
    let (compiler_flags, linker_flags): (&[&str], &[&str]) = if target.ends_with("windows-msvc") {
        // Windows does not come with `vcruntime140.dll`, so its code goes into the program.
        let no_console = &["/SUBSYSTEM:WINDOWS", "/ENTRY:mainCRTStartup"];
        (&["-Ctarget-feature=+crt-static"], no_console)
    } else if target.contains("windows") {
        (&[], &["-Wl,--subsystem,windows"])
    } else {
        (&[], &[])
    };
    Ok(Build {
        game,
        target,
        profile: "dev",
        settings: settings(game)?,
        compiler_flags,
        linker_flags,
    })
}

/// The workbook's dev profile already optimises each library that touches every pixel or
/// sample. The release profile would spend minutes on the others, which mostly wait.
fn settings(game: &OwnGame) -> Result<Table> {
    let mut settings = build::workbook_profile(&game.workbook, "dev")?;
    let packages = settings.get_mut("package").and_then(Value::as_table_mut);
    let packages = packages.context("the workbook's dev profile names no packages")?;

    // A game with a heavy library of its own may have asked for more.
    let manifest = Value::from(files::read_toml(&game.root.join("Cargo.toml"))?);
    let keys = ["profile", "dev", "package", "*", "opt-level"];
    if let Some(level) = keys.iter().try_fold(&manifest, |table, key| table.get(key))
        && let Some(Value::Table(libraries)) = packages.get_mut("*")
    {
        libraries.insert("opt-level".into(), level.clone());
    }

    let for_the_game = toml! {
        opt-level = 3
        debug = false
        debug-assertions = false
        overflow-checks = false
        incremental = false
        strip = true
    };
    packages.insert(game.name.clone(), for_the_game.into());
    Ok(settings)
}

pub fn file_name(build: &Build) -> String {
    let is_for_windows = build.target.contains("windows");
    let extension = if is_for_windows { ".exe" } else { "" };
    format!("{}{extension}", build.game.name)
}
