//! What a replay claims about the game, and whether it is so.

use std::fmt;

use super::look::Look;
use super::values::value_named;
use crate::parts::watch::Value;
use crate::runner::config::Config;
use crate::runner::session::Session;

#[derive(Debug)]
pub enum Expectation {
    /// A watch value passes all these tests.
    Watch { name: String, tests: Vec<Test> },
    /// A sound of this name has started: so many times, or else at all.
    Heard { name: String, times: Option<u64> },
    /// A part of the picture passes some tests.
    Picture(Box<Look>),
}

#[derive(Debug)]
pub enum Test {
    Is(Value),
    /// A number, and how far off it may be.
    Near(f64, f64),
    Above(f64),
    Below(f64),
}

impl Expectation {
    /// Says what is wrong, unless it holds.
    pub fn check(&self, session: &Session, config: &Config) -> Result<(), String> {
        match self {
            Self::Picture(look) => look.check(session, config),
            Self::Heard { name, times } => match (session.heard().get(name), times) {
                (None, _) => Err(format!(
                    "expected to have heard {name:?}, but the sounds so far are {:?}",
                    session.heard().keys()
                )),
                (Some(count), Some(times)) if count != times => Err(format!(
                    "expected the times that {name:?} was heard to be {times}, but it was {count}"
                )),
                _ => Ok(()),
            },
            Self::Watch { name, tests } => {
                let watch = session.watch();
                let value = value_named(name, &watch)?;
                match tests.iter().find(|test| !test.passes(value)) {
                    Some(test) => Err(format!("expected {name} to be {test}, but it was {value}")),
                    None => Ok(()),
                }
            }
        }
    }

    /// The watch values that it reads.
    pub fn watch_names(&self) -> Vec<&str> {
        match self {
            Self::Watch { name, .. } => vec![name],
            Self::Heard { .. } => Vec::new(),
            Self::Picture(look) => look.watch_names().collect(),
        }
    }
}

impl Test {
    fn passes(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Is(wanted), _) => wanted == value,
            (Self::Near(wanted, margin), Value::Number(number)) => {
                (number - wanted).abs() <= *margin
            }
            (Self::Above(bound), Value::Number(number)) => number > bound,
            (Self::Below(bound), Value::Number(number)) => number < bound,
            _ => false,
        }
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Is(value) => write!(f, "{value}"),
            Self::Near(number, margin) => write!(f, "{number} (within {margin})"),
            Self::Above(bound) => write!(f, "greater than {bound}"),
            Self::Below(bound) => write!(f, "less than {bound}"),
        }
    }
}
