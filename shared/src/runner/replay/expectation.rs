//! What a replay claims about the game, and whether it is so.

use std::fmt;

use crate::Value;
use crate::runner::Session;

#[derive(Debug)]
pub enum Expectation {
    /// A watch value passes all these tests.
    Watch { name: String, tests: Vec<Test> },
    /// A sound of this name has started: so many times, or else at all.
    Heard { name: String, times: Option<u64> },
}

#[derive(Debug)]
pub enum Test {
    Is(Value),
    /// A number, and how far off it may be.
    Near(f64, f64),
    Above(f64),
    Below(f64),
}

pub enum Verdict {
    Holds,
    Fails(String),
    /// The game reports nothing under that name.
    Unknown(String),
}

impl Expectation {
    pub fn check(&self, session: &Session) -> Verdict {
        match self {
            Self::Heard { name, times } => match (session.heard().get(name), times) {
                (None, _) => Verdict::Fails(format!(
                    "expected to have heard {name:?}, but the sounds so far are {:?}",
                    session.heard().keys()
                )),
                (Some(count), Some(times)) if count != times => Verdict::Fails(format!(
                    "expected the times that {name:?} was heard to be {times}, but it was {count}"
                )),
                _ => Verdict::Holds,
            },
            Self::Watch { name, tests } => {
                let watch = session.watch();
                let Some(value) = watch.get(name) else {
                    let known: Vec<_> = watch.values().iter().map(|(name, _)| name).collect();
                    return Verdict::Unknown(format!(
                        "there is no watch value called {name:?}; the game reports {known:?}"
                    ));
                };
                match tests.iter().find(|test| !test.passes(value)) {
                    Some(test) => {
                        Verdict::Fails(format!("expected {name} to be {test}, but it was {value}"))
                    }
                    None => Verdict::Holds,
                }
            }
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
            Self::Above(bound) => write!(f, "above {bound}"),
            Self::Below(bound) => write!(f, "below {bound}"),
        }
    }
}
