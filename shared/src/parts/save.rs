//! What a game remembers from one day to the next. The game only changes these
//! values in memory; the runner reads the file before and writes it after.

use std::cell::OnceCell;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Saved values by name, as JSON has them.
pub type Values = serde_json::Map<String, Value>;

/// Named values that are still there the next time the game starts.
///
/// ```
/// use shared::Context;
///
/// let mut ctx = Context::new(0, 60);
/// let best: u32 = ctx.save.get("best").unwrap_or(0);
/// ctx.save.set("best", best + 10);
/// assert_eq!(ctx.save.get("best"), Some(10));
/// ```
#[derive(Debug, Default)]
pub struct Save {
    /// Shared with the runner, which sees a change by the address.
    values: Rc<Values>,
    /// About the first value that was not of the type that the game asked for.
    misfit: OnceCell<String>,
}

impl Save {
    /// The value with this name, if there is one of this type. If there is one
    /// of another type, the runner says so, and keeps a copy of the old save.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let value = self.values.get(name)?;
        let note_misfit = |error: &serde_json::Error| {
            self.misfit.get_or_init(|| format!("{name:?}: {error}"));
        };
        T::deserialize(value).inspect_err(note_misfit).ok()
    }

    /// Remembers a value: a number, a text, a `Vec2`, a tuple or `Vec` of
    /// those, or any type that derives serde's `Serialize`.
    ///
    /// JSON has no infinity and no NaN. Those, like `None`, remove the value.
    ///
    /// # Panics
    /// If JSON cannot hold the value, as with a map whose keys are tuples.
    #[track_caller]
    pub fn set(&mut self, name: &str, value: impl Serialize) {
        match serde_json::to_value(value) {
            Ok(value) => self.put(name, value),
            Err(error) => panic!("{name:?} cannot be saved: {error}"),
        }
    }

    /// Forgets a value.
    pub fn remove(&mut self, name: &str) {
        self.put(name, Value::Null);
    }

    pub(crate) fn holding(values: Rc<Values>) -> Self {
        Self {
            values,
            misfit: OnceCell::new(),
        }
    }

    pub(crate) fn values(&self) -> &Rc<Values> {
        &self.values
    }

    pub(crate) fn misfit(&self) -> Option<&str> {
        self.misfit.get().map(String::as_str)
    }

    fn put(&mut self, name: &str, value: Value) {
        if *self.values.get(name).unwrap_or(&Value::Null) == value {
            return;
        }
        let values = Rc::make_mut(&mut self.values);
        match value {
            Value::Null => values.remove(name),
            value => values.insert(name.to_owned(), value),
        };
    }
}
