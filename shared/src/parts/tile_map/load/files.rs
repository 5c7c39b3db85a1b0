//! Hands the files of a [`Folder`] to the `tiled` crate, and knows which one is at fault.

use std::cell::RefCell;
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use tiled::{DefaultResourceCache, Loader, ResourceCache, Template, Tileset};

use super::scan::{Numbers, scan};
use crate::basics::error::{Error, Result};
use crate::primitives::folder::{Folder, tidy};

/// The files that are being read: the map, a template of it, that template's tileset.
type OpenFiles = RefCell<Vec<String>>;

/// Reads a map, and the tilesets and templates that it names.
pub fn parse(folder: &Folder, name: &str) -> Result<(tiled::Map, Numbers)> {
    let open = OpenFiles::default();
    let numbers = RefCell::new(None);
    let read = |path: &Path| -> Result<_> {
        let name = name_of(path);
        if open.borrow().contains(&name) {
            return Err(folder.error(&name, "uses itself"));
        }
        let bytes = folder.read(&name)?;
        let (xml, found) = scan(&bytes).map_err(|problem| folder.error(&name, problem))?;
        // The first file is the map.
        numbers.borrow_mut().get_or_insert(found);
        open.borrow_mut().push(name);
        Ok(Cursor::new(xml))
    };
    let cache = Cache {
        finished: DefaultResourceCache::new(),
        open: &open,
    };
    let parsed = Loader::with_cache_and_reader(cache, read).load_tmx_map(name);
    let map = parsed.map_err(|error| match (error, open.borrow().last()) {
        (tiled::Error::ResourceLoadingError { err, .. }, None) => Error::new(err),
        (tiled::Error::ResourceLoadingError { err, .. }, Some(user)) => folder.error(user, err),
        (error, file) => folder.error(file.map_or(name, String::as_str), error),
    })?;
    Ok((map, numbers.take().unwrap_or_default()))
}

/// The name inside the folder, for a path that `tiled` has put together.
pub fn name_of(path: &Path) -> String {
    tidy(&path.to_string_lossy().replace('\\', "/"))
}

/// `tiled` stores each file here when it has finished with it, so that file is no longer open.
struct Cache<'a> {
    finished: DefaultResourceCache,
    open: &'a OpenFiles,
}

impl ResourceCache for Cache<'_> {
    fn get_tileset(&self, path: impl AsRef<Path>) -> Option<Arc<Tileset>> {
        self.finished.get_tileset(name_of(path.as_ref()))
    }

    fn insert_tileset(&mut self, path: impl AsRef<Path>, tileset: Arc<Tileset>) {
        self.open.borrow_mut().pop();
        self.finished
            .insert_tileset(name_of(path.as_ref()), tileset);
    }

    fn get_template(&self, path: impl AsRef<Path>) -> Option<Arc<Template>> {
        self.finished.get_template(name_of(path.as_ref()))
    }

    fn insert_template(&mut self, path: impl AsRef<Path>, template: Arc<Template>) {
        self.open.borrow_mut().pop();
        self.finished
            .insert_template(name_of(path.as_ref()), template);
    }
}
