//! The few facts about a game that the inspector, traces and replays can see.

use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize, Serializer};

/// A watch value.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(untagged, expecting = "expected a number, \"text\", true or false")]
pub enum Value {
    /// Any number.
    Number(f64),
    /// A word, such as the name of a scene.
    Text(String),
    /// Yes or no.
    Flag(bool),
}

/// Named values, in the order that the game added them.
///
/// ```
/// use shared::{Value, Watch, vec2};
///
/// let mut watch = Watch::default();
/// watch.add("score", 3);
/// watch.add_point("player", vec2(200.0, 150.0));
/// watch.add("best", None::<f32>);
/// assert_eq!(watch.get("best"), Some(&Value::from("none")));
/// assert_eq!(watch.get("player.y"), Some(&Value::Number(150.0)));
/// ```
#[derive(Debug, Default, PartialEq)]
pub struct Watch {
    values: Vec<(String, Value)>,
}

impl Watch {
    /// Reports a number, a piece of text or a `bool`. `None` is the text "none".
    pub fn add(&mut self, name: impl Into<String>, value: impl Into<Value>) {
        self.values.push((name.into(), value.into()));
    }

    /// Reports a point, as `name.x` and `name.y`.
    pub fn add_point(&mut self, name: &str, point: Vec2) {
        self.add(format!("{name}.x"), point.x);
        self.add(format!("{name}.y"), point.y);
    }

    /// The value reported under `name`.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let found = self.values.iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value)
    }

    /// Every name with its value.
    pub fn values(&self) -> &[(String, Value)] {
        &self.values
    }
}

macro_rules! value_from_whole_numbers {
    ($($whole:ty),*) => {$(
        impl From<$whole> for Value {
            fn from(number: $whole) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
value_from_whole_numbers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<f32> for Value {
    fn from(number: f32) -> Self {
        // By way of its digits, or 0.1 would be reported as 0.10000000149.
        Self::Number(number.to_string().parse().unwrap_or(f64::NAN))
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or_else(|| "none".into(), Into::into)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Flag(flag) => write!(f, "{flag}"),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            // A score of 3 reads better than one of 3.0.
            Self::Number(number) if number == number as i64 as f64 => {
                serializer.serialize_i64(number as i64)
            }
            Self::Number(number) => serializer.serialize_f64(number),
            Self::Text(ref text) => serializer.serialize_str(text),
            Self::Flag(flag) => serializer.serialize_bool(flag),
        }
    }
}
