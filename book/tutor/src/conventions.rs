//! What the tutor and the workbook's tests must agree on. `tests/support` compiles this
//! file too, so it uses nothing else of the tutor's.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

/// Whether the lesson in `folder` writes its own loop, and so has no flags, replays or exercise.
pub fn is_bare(folder: &Path) -> bool {
    fs::read_to_string(folder.join("main.rs")).is_ok_and(|main| !main.contains("shared::run("))
}

/// What cargo printed for a `--message-format` of JSON.
pub fn cargo_messages(output: &[u8]) -> serde_json::Result<Vec<Value>> {
    let messages = serde_json::Deserializer::from_slice(output);
    messages.into_iter().collect()
}

/// The programs that cargo built, by name.
pub fn programs_built(output: &[u8]) -> serde_json::Result<BTreeMap<String, PathBuf>> {
    let program = |message: &Value| {
        let name = message["target"]["name"].as_str()?;
        Some((name.to_owned(), message["executable"].as_str()?.into()))
    };
    Ok(cargo_messages(output)?.iter().filter_map(program).collect())
}
