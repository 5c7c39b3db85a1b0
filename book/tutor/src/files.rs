//! Reading and writing files, the same whatever system or editor saved them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// The text files of a folder, by their path within it.
pub type Files = BTreeMap<String, String>;

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    as_text(read_bytes(path)?).with_context(|| format!("{} is not UTF-8 text", path.display()))
}

pub fn read_toml(path: &Path) -> Result<toml::Table> {
    let table = read_text(path)?.parse();
    table.with_context(|| format!("cannot read {}", path.display()))
}

/// Drops what Windows editors add: a byte-order mark and carriage returns.
fn as_text(bytes: Vec<u8>) -> Option<String> {
    let text = String::from_utf8(bytes).ok()?;
    Some(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// Every file under `folder` but the hidden ones, by its path within the folder.
pub fn walk(folder: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let visible = WalkDir::new(folder)
        .min_depth(1)
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry.path()));
    let mut found = BTreeMap::new();
    for entry in visible {
        let path = entry?.into_path();
        if path.is_file() {
            found.insert(with_slashes(path.strip_prefix(folder)?), read_bytes(&path)?);
        }
    }
    Ok(found)
}

/// The text files under `folder`.
pub fn read_folder(folder: &Path) -> Result<Files> {
    let found = walk(folder)?.into_iter();
    Ok(found
        .filter_map(|(path, bytes)| Some((path, as_text(bytes)?)))
        .collect())
}

/// What is directly in `folder` and not hidden, in order. A missing folder is empty.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    if folder.is_dir() {
        for entry in fs::read_dir(folder)? {
            paths.push(entry?.path());
        }
    }
    paths.retain(|path| !is_hidden(path));
    paths.sort();
    Ok(paths)
}

/// Writes a file, unless it already holds `contents`: cargo and `mdbook serve` take
/// every write for a reason to build again.
pub fn update(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == contents.as_ref()) {
        return Ok(());
    }
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// The full path with no `..` or link in it. Its end need not exist yet.
pub fn resolved(path: &Path) -> Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
        }
        // The standard library's would start with `\\?\` on Windows, which cargo cannot take.
        if let Component::Normal(_) = part
            && let Ok(real) = dunce::canonicalize(&resolved)
        {
            resolved = real;
        }
    }
    Ok(resolved)
}

/// The way from the folder `start` to `path`. It is relative, unless they are on two drives.
pub fn way_to(path: &Path, start: &Path) -> PathBuf {
    let is_same_drive = path.components().next() == start.components().next();
    let relative = pathdiff::diff_paths(path, start).filter(|_| is_same_drive);
    relative.unwrap_or_else(|| path.to_owned())
}

pub fn with_slashes(path: &Path) -> String {
    path.to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/")
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether its name is that of Rust code, or of a picture, sound, font or map that `shared` loads.
pub fn is_code_or_asset(path: &Path) -> bool {
    const KINDS: &str = "rs png bmp gif jpg jpeg webp wav flac mp3 ogg ttf otf tmx tsx tx";
    let kind = path.extension().unwrap_or_default();
    KINDS.split(' ').any(|it| kind.eq_ignore_ascii_case(it))
}
