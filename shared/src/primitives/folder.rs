//! Where pictures and sounds come from: a folder built into the program, or
//! one on disk.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use include_dir::Dir;

use crate::basics::error::{Error, Result};

/// No picture or sound for a 2D game is this big, so such a file is a mistake.
const MAX_FILE_BYTES: u64 = 256 << 20;
const MISSING: &str = "no such file (check its spelling and capitals)";
const OUTSIDE: &str = "is outside the folder that is built into the program: move it inside";

/// Builds a folder into the program, so that it runs from anywhere.
///
/// ```
/// use shared::{Folder, embed};
///
/// static SOURCE: Folder = embed!("$CARGO_MANIFEST_DIR/src");
/// assert!(SOURCE.read("lib.rs").is_ok());
/// ```
#[macro_export]
macro_rules! embed {
    ($path:tt) => {{
        use $crate::include_dir;
        static FILES: include_dir::Dir = include_dir::include_dir!($path);
        $crate::Folder::Embedded($path, &FILES)
    }};
}

/// A folder of assets. Names inside it use `/` on every system, and may
/// use `..` to go up one folder.
#[derive(Debug)]
pub enum Folder {
    /// Built in by [`embed!`]: where it came from, and its files.
    Embedded(&'static str, &'static Dir<'static>),
    /// Read from disk while the program runs.
    Disk(PathBuf),
}

impl Folder {
    /// The bytes of one file.
    pub fn read(&self, name: &str) -> Result<Cow<'static, [u8]>> {
        let bytes = match self {
            Self::Embedded(_, files) => match files.get_file(tidy(name)) {
                Some(file) => Ok(Cow::Borrowed(file.contents())),
                None if tidy(name).starts_with("../") => Err(Error::new(OUTSIDE)),
                None => Err(Error::new(MISSING)),
            },
            Self::Disk(root) => read_file(&root.join(name), MAX_FILE_BYTES).map(Cow::Owned),
        };
        bytes.map_err(|problem| self.error(name, problem))
    }

    /// The names of the files in a sub-folder, in no particular order.
    /// A folder that is not there has none.
    pub fn list(&self, name: &str) -> Vec<String> {
        let paths: Vec<PathBuf> = match self {
            Self::Embedded(_, files) => files
                .get_dir(tidy(name))
                .into_iter()
                .flat_map(Dir::files)
                .map(|file| file.path().to_owned())
                .collect(),
            Self::Disk(root) => fs::read_dir(root.join(name))
                .into_iter()
                .flatten()
                .filter_map(|entry| Some(entry.ok()?.path()))
                .filter(|path| path.is_file())
                .collect(),
        };
        let file_name = |path: &PathBuf| Some(path.file_name()?.to_string_lossy().into_owned());
        paths.iter().filter_map(file_name).collect()
    }

    /// An error about one file.
    pub(crate) fn error(&self, name: &str, problem: impl std::fmt::Display) -> Error {
        Error::about(self.path_of(name), problem)
    }

    /// The path that a person would look under for a file.
    pub(crate) fn path_of(&self, name: &str) -> String {
        let root = match self {
            Self::Embedded(path, _) => Path::new(path.trim_start_matches("$CARGO_MANIFEST_DIR/")),
            Self::Disk(root) => root,
        };
        root.join(name).display().to_string()
    }
}

/// The shortest form of a name: `maps/../art/./hero.png` is `art/hero.png`.
pub(crate) fn tidy(name: &str) -> String {
    let mut parts = Vec::new();
    for part in name.split('/') {
        match part {
            "." => {}
            ".." if parts.last().is_some_and(|last| !["..", ""].contains(last)) => {
                parts.pop();
            }
            part => parts.push(part),
        }
    }
    parts.join("/")
}

/// Reads a whole file, unless it is longer than `limit` bytes.
pub(crate) fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let facts = fs::metadata(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Error::new(MISSING),
        _ => Error::new(error),
    })?;
    if facts.len() > limit {
        let megabytes = limit >> 20;
        return Err(Error::new(format!("is over the limit of {megabytes} MB")));
    }
    fs::read(path).map_err(Error::new)
}
