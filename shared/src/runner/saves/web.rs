//! A save as an item of a browser's local storage.

use std::fmt::{self, Display};
use std::time::Duration;

use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::name;
use crate::basics::error::{Error, Result};

/// A write is quick, and a page can be closed with no warning.
pub const WRITE_GAP: Duration = Duration::ZERO;

/// The item's key.
pub struct Store(String);

impl Store {
    pub fn of_game(name: &str) -> Self {
        Self(format!("frame-by-frame/{}", name::safe(name)))
    }

    pub fn beside(&self, label: &str) -> Self {
        Self(format!("{}.{label}", self.0))
    }

    /// Storage that is blocked holds nothing. That is no trouble until a game saves.
    pub fn read(&self) -> Result<Option<Vec<u8>>> {
        let text = self.with_storage(|storage| storage.get_item(&self.0));
        Ok(text.ok().flatten().map(String::into_bytes))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let text = text_of(bytes)?;
        self.with_storage(|storage| storage.set_item(&self.0, text))
    }

    pub fn remove(&self) -> Result<()> {
        self.with_storage(|storage| storage.remove_item(&self.0))
    }

    fn with_storage<T>(
        &self,
        work: impl FnOnce(Storage) -> std::result::Result<T, JsValue>,
    ) -> Result<T> {
        let storage = web_sys::window().and_then(|page| page.local_storage().ok()?);
        let storage = storage.ok_or_else(|| Error::new("the browser blocks local storage"))?;
        work(storage).map_err(|_| Error::new("the browser's local storage is full"))
    }
}

impl Display for Store {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "local storage's {:?}", self.0)
    }
}

pub fn text_of(bytes: &[u8]) -> Result<&str> {
    str::from_utf8(bytes).map_err(Error::new)
}
