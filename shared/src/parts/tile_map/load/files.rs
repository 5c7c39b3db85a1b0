//! Hands the files of a [`Folder`] to the `tiled` crate, and knows which one is at fault.

use std::cell::{OnceCell, RefCell};
use std::io;
use std::path::Path;

use super::scan::{Numbers, scan};
use crate::basics::error::{Error, Result};
use crate::primitives::folder::{Folder, tidy};

/// Reads a map, and the tilesets and templates that it names.
pub fn parse(folder: &Folder, name: &str) -> Result<(tiled::Map, Numbers)> {
    let files = MapFiles {
        folder,
        open: RefCell::default(),
        numbers: OnceCell::new(),
    };
    let parsed = plumbing::map::parse(name, &files);
    let map = parsed.map_err(|error| match (error, files.open.borrow().last()) {
        (tiled::Error::ResourceLoadingError { err, .. }, None) => Error::new(err),
        (tiled::Error::ResourceLoadingError { err, .. }, Some(user)) => folder.error(user, err),
        (error, file) => folder.error(file.map_or(name, String::as_str), error),
    })?;
    Ok((map, files.numbers.into_inner().unwrap_or_default()))
}

/// The name inside the folder, for a path that `tiled` has put together.
pub fn name_of(path: &Path) -> String {
    tidy(&path.to_string_lossy().replace('\\', "/"))
}

struct MapFiles<'a> {
    folder: &'a Folder,
    /// The files that are being read: the map, a template of it, that template's tileset.
    open: RefCell<Vec<String>>,
    /// From the first file, which is the map.
    numbers: OnceCell<Numbers>,
}

impl MapFiles<'_> {
    fn read(&self, name: String) -> Result<Vec<u8>> {
        if self.open.borrow().contains(&name) {
            return Err(self.folder.error(&name, "uses itself"));
        }
        let bytes = self.folder.read(&name)?;
        let (xml, found) = scan(&bytes).map_err(|problem| self.folder.error(&name, problem))?;
        self.numbers.get_or_init(|| found);
        self.open.borrow_mut().push(name);
        Ok(xml)
    }
}

impl plumbing::map::Files for MapFiles<'_> {
    fn name_of(&self, path: &Path) -> String {
        name_of(path)
    }

    fn open(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.read(name_of(path)).map_err(io::Error::other)
    }

    fn close(&self) {
        self.open.borrow_mut().pop();
    }
}
