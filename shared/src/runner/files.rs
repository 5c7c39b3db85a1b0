//! Saving a file so that a failure, such as a full disk, never costs the old one.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

use crate::basics::error::{Error, Result};

/// The next contents of a file, kept beside it until they are whole.
pub struct Draft {
    file: NamedTempFile,
    path: PathBuf,
}

impl Draft {
    pub fn new(path: &Path) -> io::Result<Self> {
        let path = resolved(path);
        let old = fs::metadata(&path).ok();
        match &old {
            Some(old) if !old.is_file() => return Err(io::Error::other("it is not a plain file")),
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            _ => {}
        }
        let folder = path.parent().unwrap_or(&path);
        // tempfile's own way of making it would hide the result from other users.
        let file = Builder::new().make_in(folder, |name| File::create_new(name))?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file, path })
    }

    /// A draft with these contents.
    pub fn holding(path: &Path, contents: &[u8]) -> io::Result<Self> {
        let draft = Self::new(path)?;
        draft.file().write_all(contents)?;
        Ok(draft)
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Takes the old file's place in one step, and gives the file, still open.
    pub fn commit(self) -> io::Result<File> {
        // Some disks say that they are full only now.
        self.file().sync_all()?;
        let (file, name) = self.file.into_parts();
        fs::rename(&name, &self.path)?;
        Ok(file)
    }
}

pub fn save(path: &Path, contents: &[u8]) -> Result<()> {
    let saved = Draft::holding(path, contents).and_then(Draft::commit);
    saved.map(drop).map_err(|error| unwritable(path, error))
}

/// The file that `path` leads to, through any links.
pub fn resolved(path: &Path) -> PathBuf {
    let found = path.canonicalize();
    found.unwrap_or_else(|_| path.to_owned())
}

/// Finds out now, and not after an hour's play, whether a file can be saved.
pub fn check_writable(path: &Path) -> Result<()> {
    let draft = Draft::new(path);
    draft.map(drop).map_err(|error| unwritable(path, error))
}

/// Refuses a name that suggests another kind of file, which may be a slip of
/// the hand that would overwrite it.
pub fn check_extension(path: &Path, extension: &str) -> Result<()> {
    match path.extension() {
        Some(found) if found.eq_ignore_ascii_case(extension) => Ok(()),
        _ => Err(Error::about(
            path.display(),
            format!("the name must end in .{extension}"),
        )),
    }
}

pub fn unwritable(path: &Path, cause: impl Display) -> Error {
    Error::about(path.display(), format!("cannot be written: {cause}"))
}
