//! The notices that the libraries and fonts in a game ask to have passed on with it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use super::build::Compiled;
use crate::files;
use crate::own_game::OwnGame;

const PREFACE: &str = include_str!("licenses_preface.txt");
const FILE_NAMES: &[&str] = &[
    "LICENSE",
    "LICENCE",
    "COPYING",
    "COPYRIGHT",
    "NOTICE",
    "OFL",
];

/// One text, and the libraries that come with it.
struct Notice {
    text: String,
    libraries: Vec<String>,
}

pub fn gather(game: &OwnGame, compiled: &Compiled) -> Result<String> {
    let mut all = PREFACE.to_owned();
    let mut sources = vec![("Frame by Frame".into(), game.workbook.join("LICENSE-MIT"))];
    let own = license_files(&game.root.join("assets"));
    sources.extend(own.map(|file| ("the game's assets".into(), file)));
    let mut manifests = compiled.libraries.clone();
    manifests.sort();
    for manifest in manifests {
        let package = &files::read_toml(&manifest)?["package"];
        let field = |key| package.get(key).and_then(|it| it.as_str()).unwrap_or("-");
        let library = format!("{} {}", field("name"), field("version"));
        let (license, source) = (field("license"), field("repository"));
        all.push_str(&format!("{library}; {license}; {source}\n"));
        let found = license_files(manifest.parent().unwrap_or(&manifest));
        sources.extend(found.map(|file| (library.clone(), file)));
    }

    // Most libraries have the same few texts, laid out in different ways.
    let mut notices: BTreeMap<String, Notice> = BTreeMap::new();
    for (library, file) in sources {
        let text = String::from_utf8_lossy(&files::read_bytes(&file)?).into_owned();
        let words = text.split_whitespace().collect();
        let libraries = Vec::new();
        let notice = notices.entry(words).or_insert(Notice { text, libraries });
        notice.libraries.push(library);
    }
    for Notice { text, libraries } in notices.into_values() {
        let (rule, libraries) = ("=".repeat(80), libraries.join(", "));
        all.push_str(&format!("\n{rule}\nFor {libraries}:\n\n{text}\n"));
    }
    Ok(all)
}

/// A font's own is one folder down.
fn license_files(library: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(library).max_depth(2).sort_by_file_name();
    let paths = entries.into_iter().flatten().map(|it| it.into_path());
    paths.filter(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_named = |start: &&str| name.to_uppercase().starts_with(start);
        path.is_file() && FILE_NAMES.iter().any(is_named)
    })
}
