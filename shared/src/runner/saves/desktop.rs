//! A save as a file.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use super::name;
use crate::basics::error::{Error, Result};
use crate::primitives::folder::read_file;
use crate::runner::files;

/// A write waits for the disk, so a game that saves in every update would stutter.
pub const WRITE_GAP: Duration = Duration::from_millis(500);
/// Far more than a save, so that whatever is there can still be set aside.
const MAX_READ_BYTES: u64 = 64 << 20;

pub struct Store(pub PathBuf);

impl Store {
    /// In the user's data folder, or the current one for a user who has none.
    pub fn of_game(name: &str) -> Self {
        let folder = dirs::data_dir().unwrap_or_default().join("frame-by-frame");
        Self(folder.join(name::safe(name) + ".json"))
    }

    pub fn beside(&self, label: &str) -> Self {
        Self(self.0.with_extension(format!("{label}.json")))
    }

    pub fn read(&self) -> Result<Option<Vec<u8>>> {
        let failed = |error| Error::about(self, error);
        match self.0.try_exists().map_err(Error::new).map_err(failed)? {
            true => read_file(&self.0, MAX_READ_BYTES).map(Some).map_err(failed),
            false => Ok(None),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder).map_err(|error| files::unwritable(&self.0, error))?;
        }
        files::save(&self.0, bytes)
    }

    pub fn remove(&self) -> Result<()> {
        fs::remove_file(&self.0).map_err(|error| files::unwritable(&self.0, error))
    }
}

impl Display for Store {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

/// This honours the byte-order marks that Windows editors write.
pub fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (.., true) => Err(Error::new("it is not UTF-8 text")),
    }
}
