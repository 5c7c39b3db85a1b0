//! wasm-bindgen as a library, so that `cargo lesson site` needs nothing installed, and
//! the lock file keeps it at the version that the games were compiled for.
//!
//! For each `NAME.wasm` in `GAMES`, a list written like `PATH`, `bind-games FOLDER`
//! writes `game.js` and `game_bg.wasm` in `FOLDER/NAME/`.

use std::path::{Path, PathBuf};
use std::{env, thread};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let folder = env::args_os().nth(1).context("no folder was named")?;
    let folder = Path::new(&folder);
    let games = env::var_os("GAMES").context("no games were named")?;
    let games: Vec<PathBuf> = env::split_paths(&games).collect();
    let share = games.len().div_ceil(thread::available_parallelism()?.get());
    thread::scope(|scope| {
        let bind_all = |games: &[PathBuf]| games.iter().try_for_each(|game| bind(game, folder));
        let start = |games| scope.spawn(move || bind_all(games));
        let workers: Vec<_> = games.chunks(share.max(1)).map(start).collect();
        workers
            .into_iter()
            .try_for_each(|worker| worker.join().expect("wasm-bindgen does not panic"))
    })
}

fn bind(game: &Path, folder: &Path) -> Result<()> {
    let name = game.file_stem().context("a game has a name")?;
    eprintln!("{:>12} {}", "Binding", name.display());
    Bindgen::new()
        .input_path(game)
        .out_name("game")
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(folder.join(name))
}
