//! The custom properties of a map, a layer, a tile or an object.

use std::collections::BTreeMap;

use crate::basics::color::Color;
use crate::basics::error::{Error, Result};

/// Values that were typed into Tiled, each with a name.
///
/// ```
/// # use shared::{Folder, TileMap, embed};
/// # static ASSETS: Folder = embed!("$CARGO_MANIFEST_DIR/../book/samples/tile_map");
/// # let map = TileMap::load(&ASSETS, "maps/garden.tmx")?;
/// let player = &map.object("Player")?.properties;
/// let speed: f32 = player.get("speed")?;
/// let lives = player.get_or("lives", 3)?;
/// assert_eq!((speed, lives), (80.0, 3));
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Properties {
    /// Whose they are, for error messages.
    pub(super) owner: String,
    pub(super) values: BTreeMap<String, Value>,
}

/// What one property holds.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Bool(bool),
    Int(i32),
    Float(f32),
    Text(String),
    Color(Color),
    Object(u32),
}

impl Properties {
    /// The value of a property. It is an error if there is none, or if it has another type.
    pub fn get<T: PropertyType>(&self, name: &str) -> Result<T> {
        let Some(value) = self.values.get(name) else {
            let known = choices(self.names().collect());
            let problem = format!("has no property {name:?} ({known})");
            return Err(Error::about(&self.owner, problem));
        };
        T::from_value(value).ok_or_else(|| {
            let (found, wanted) = (value.describe(), T::NAME);
            let problem = format!("the property {name:?} is {found}, but {wanted} is needed");
            Error::about(&self.owner, problem)
        })
    }

    /// The value of a property, or `default` if there is none. Another type is still an error.
    pub fn get_or<T: PropertyType>(&self, name: &str, default: T) -> Result<T> {
        if self.has(name) {
            self.get(name)
        } else {
            Ok(default)
        }
    }

    /// Whether this is a `bool` property, and is ticked.
    pub fn is_true(&self, name: &str) -> bool {
        self.values.get(name) == Some(&Value::Bool(true))
    }

    /// Whether there is a property with this name.
    pub fn has(&self, name: &str) -> bool {
        self.values.contains_key(name)
    }

    /// The names of all the properties, sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }
}

impl Value {
    fn describe(&self) -> String {
        match self {
            Self::Bool(value) => format!("the bool {value}"),
            Self::Int(value) => format!("the int {value}"),
            Self::Float(value) => format!("the float {value}"),
            Self::Text(value) => format!("the string {value:?}"),
            Self::Color(_) => "a color".to_owned(),
            Self::Object(_) => "an object".to_owned(),
        }
    }
}

/// A type that a property can be read as: `bool`, `i32`, `f32`, `String`,
/// [`Color`], or `u32` for an object's id or an int that is not negative.
pub trait PropertyType: Sized {
    #[doc(hidden)]
    const NAME: &str;
    #[doc(hidden)]
    fn from_value(value: &Value) -> Option<Self>;
}

impl PropertyType for bool {
    const NAME: &str = "a bool";

    fn from_value(value: &Value) -> Option<Self> {
        match *value {
            Value::Bool(value) => Some(value),
            _ => None,
        }
    }
}

impl PropertyType for i32 {
    const NAME: &str = "an int";

    fn from_value(value: &Value) -> Option<Self> {
        match *value {
            Value::Int(value) => Some(value),
            _ => None,
        }
    }
}

impl PropertyType for u32 {
    const NAME: &str = "an object, or an int of 0 or more,";

    fn from_value(value: &Value) -> Option<Self> {
        match *value {
            Value::Int(value) => value.try_into().ok(),
            Value::Object(id) => Some(id),
            _ => None,
        }
    }
}

impl PropertyType for f32 {
    const NAME: &str = "a float";

    fn from_value(value: &Value) -> Option<Self> {
        match *value {
            Value::Float(value) => Some(value),
            Value::Int(value) => Some(value as f32),
            _ => None,
        }
    }
}

impl PropertyType for String {
    const NAME: &str = "a string";

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Text(text) => Some(text.clone()),
            _ => None,
        }
    }
}

impl PropertyType for Color {
    const NAME: &str = "a color";

    fn from_value(value: &Value) -> Option<Self> {
        match *value {
            Value::Color(color) => Some(color),
            _ => None,
        }
    }
}

/// For a message about a name that was not found: the names that would have been.
pub(super) fn choices(mut names: Vec<&str>) -> String {
    const MOST: usize = 12;
    names.retain(|name| !name.is_empty());
    names.sort_unstable();
    names.dedup();
    match names.len() {
        0 => "found none".to_owned(),
        1..=MOST => format!("found: {}", names.join(", ")),
        _ => format!("found: {}, and more", names[..MOST].join(", ")),
    }
}
