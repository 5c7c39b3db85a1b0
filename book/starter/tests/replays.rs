//! `cargo test` plays every file in `replays/`. What each one expects must be true.

use std::fs;
use std::process::Command;

/// Cargo builds the game before this test, and says where the program is.
const GAME: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));

#[test]
fn every_replay_passes() -> std::io::Result<()> {
    let mut failed = Vec::new();
    for entry in fs::read_dir("replays")? {
        let entry = entry?;
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        if is_hidden || entry.path().is_dir() {
            continue;
        }
        let mut game = Command::new(GAME);
        game.args(["--headless", "--replay"]).arg(entry.path());
        if !game.status()?.success() {
            failed.push(entry.path());
        }
    }
    assert!(failed.is_empty(), "these replays failed: {failed:?}");
    Ok(())
}
