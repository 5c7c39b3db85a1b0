//! Keeping a game's [`Save`] in a file, or in a browser's local storage.
//!
//! Trouble with a save never stops a game. It is told once, and play goes on.

mod name;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod store;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use web_time::Instant;

pub use name::save_name;
pub use store::Store;

use super::warning::Warning;
use crate::basics::error::{Error, Result};
use crate::parts::save::{Save, Values};

const FORMAT: u32 = 1;
/// Browsers allow a site about 5 MB.
const MAX_BYTES: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    values: Values,
}

/// Copies a game's changes to its store.
pub struct Keeper {
    store: Store,
    /// The game's values when they were last stored, and now.
    stored: Rc<Values>,
    latest: Rc<Values>,
    last_write: Option<Instant>,
    has_seen_misfit: bool,
    /// The store holds something that could not be set aside, and must be spared.
    is_barred: bool,
    has_failed: bool,
    notice: Option<&'static str>,
}

impl Keeper {
    pub fn open(store: Store) -> Self {
        let mut keeper = Self {
            store,
            stored: Rc::default(),
            latest: Rc::default(),
            last_write: None,
            has_seen_misfit: false,
            is_barred: false,
            has_failed: false,
            notice: None,
        };
        let values = keeper.load().unwrap_or_else(|error| {
            keeper.bar(error);
            Values::new()
        });
        keeper.start_from(&Rc::new(values));
        keeper
    }

    pub fn values(&self) -> Rc<Values> {
        Rc::clone(&self.latest)
    }

    /// From now on, only a difference from these values counts as a change.
    pub fn start_from(&mut self, values: &Rc<Values>) {
        (self.stored, self.latest) = (Rc::clone(values), Rc::clone(values));
    }

    /// Stores what has changed, unless the last write was only a moment ago.
    pub fn keep_up(&mut self, save: &Save) {
        if let Some(misfit) = save.misfit()
            && !std::mem::replace(&mut self.has_seen_misfit, true)
            && let Err(error) = self.keep_copy_for(misfit)
        {
            self.bar(error);
        }
        self.latest = Rc::clone(save.values());
        if (self.last_write).is_none_or(|last| last.elapsed() >= store::WRITE_GAP) {
            self.flush();
        }
    }

    /// A few words for the player, once, if something has gone wrong.
    pub fn take_notice(&mut self) -> Option<&'static str> {
        self.notice.take()
    }

    fn flush(&mut self) {
        if self.is_barred || Rc::ptr_eq(&self.stored, &self.latest) {
            return;
        }
        // A rewind makes the same values again, at another address.
        if self.stored != self.latest {
            let written = self.write_changes();
            self.last_write = Some(Instant::now());
            if let Err(error) = written {
                return self.fail(error);
            }
        }
        self.stored = Rc::clone(&self.latest);
    }

    /// Only our own changes, for another window may be playing the same game.
    fn write_changes(&mut self) -> Result<()> {
        let mut values = self.load()?;
        values.retain(|name, _| self.latest.contains_key(name) || !self.stored.contains_key(name));
        let is_changed = |(name, value): &(&String, &Value)| self.stored.get(*name) != Some(value);
        for (name, value) in self.latest.iter().filter(is_changed) {
            values.insert(name.clone(), value.clone());
        }

        let format = FORMAT;
        let text = serde_json::to_string(&Stored { format, values }).map_err(Error::new)?;
        if text.len() > MAX_BYTES {
            let limit = format!("a save holds {} MB at most", MAX_BYTES >> 20);
            return Err(Error::about(&self.store, limit));
        }
        self.store.write(text.as_bytes())
    }

    /// What the store holds now. If that is no save, it is moved out of the way.
    fn load(&mut self) -> Result<Values> {
        let Some(bytes) = self.store.read()? else {
            return Ok(Values::new());
        };
        parse(&bytes).or_else(|problem| {
            self.set_aside(&bytes, problem)?;
            self.store.remove()?;
            Ok(Values::new())
        })
    }

    fn keep_copy_for(&mut self, misfit: &str) -> Result<()> {
        match self.store.read()? {
            Some(bytes) => self.set_aside(&bytes, Error::new(misfit)),
            None => Ok(()),
        }
    }

    fn set_aside(&mut self, bytes: &[u8], problem: Error) -> Result<()> {
        // Named by its contents, it can replace nothing but its own twin.
        let checksum = crc32fast::hash(bytes);
        let aside = self.store.beside(&format!("unreadable-{checksum:08x}"));
        aside.write(bytes)?;
        self.warn(Warning {
            notice: "The old save could not be read. A copy is kept.",
            details: format!(
                "{} cannot be read in full ({problem}); a copy is kept as {aside}",
                self.store
            ),
        });
        Ok(())
    }

    fn bar(&mut self, error: Error) {
        self.is_barred = true;
        self.fail(error);
    }

    fn fail(&mut self, error: Error) {
        if !std::mem::replace(&mut self.has_failed, true) {
            self.warn(Warning {
                notice: "The game cannot be saved.",
                details: format!("the game cannot be saved: {error}"),
            });
        }
    }

    fn warn(&mut self, warning: Warning) {
        self.notice = Some(warning.print());
    }
}

impl Drop for Keeper {
    /// This runs after a panic too.
    fn drop(&mut self) {
        self.flush();
    }
}

fn parse(bytes: &[u8]) -> Result<Values> {
    let stored: Stored = serde_json::from_str(&store::text_of(bytes)?).map_err(Error::new)?;
    match stored.format {
        FORMAT => Ok(stored.values),
        other => Err(Error::new(format!("format {other} is not known here"))),
    }
}
