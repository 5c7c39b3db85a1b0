//! The `tiled` crate's parser.

use std::io::{self, Cursor};
use std::path::Path;
use std::sync::Arc;

use tiled::{DefaultResourceCache, Loader, Map, ResourceCache, Template, Tileset};

/// Where a map's files come from.
pub trait Files {
    /// The one name of a file, however a path spells it.
    fn name_of(&self, path: &Path) -> String;

    /// The XML of a file, which counts as open from now on.
    fn open(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The tileset or template that was opened last has been read without a fault.
    fn close(&self);
}

/// Reads a map, and the tilesets and templates that it names.
pub fn parse(name: &str, files: &dyn Files) -> tiled::Result<Map> {
    let cache = Cache {
        finished: DefaultResourceCache::new(),
        files,
    };
    let read = |path: &Path| files.open(path).map(Cursor::new);
    Loader::with_cache_and_reader(cache, read).load_tmx_map(name)
}

/// `tiled` stores each file here when it has finished with it.
struct Cache<'a> {
    finished: DefaultResourceCache,
    files: &'a dyn Files,
}

impl ResourceCache for Cache<'_> {
    fn get_tileset(&self, path: impl AsRef<Path>) -> Option<Arc<Tileset>> {
        self.finished.get_tileset(self.files.name_of(path.as_ref()))
    }

    fn insert_tileset(&mut self, path: impl AsRef<Path>, tileset: Arc<Tileset>) {
        self.files.close();
        let name = self.files.name_of(path.as_ref());
        self.finished.insert_tileset(name, tileset);
    }

    fn get_template(&self, path: impl AsRef<Path>) -> Option<Arc<Template>> {
        self.finished
            .get_template(self.files.name_of(path.as_ref()))
    }

    fn insert_template(&mut self, path: impl AsRef<Path>, template: Arc<Template>) {
        self.files.close();
        let name = self.files.name_of(path.as_ref());
        self.finished.insert_template(name, template);
    }
}
