//! Replays: a seed, a rate, and timed steps that press keys or check the game.

mod expectation;
mod playback;
mod read;
mod record;

use serde::Deserialize;
use serde::de::value::{Error as NameError, StrDeserializer};

pub use playback::Playback;
pub use record::Recorder;

use crate::{Control, Event, Key, Mouse};
use expectation::Expectation;

/// A replay file, read and checked.
#[derive(Debug, Default)]
pub struct Replay {
    pub seed: Option<u64>,
    pub hz: Option<u32>,
    /// What to call the file in messages.
    name: String,
    /// In time order; those at the same time stay in the file's order.
    steps: Vec<Step>,
}

#[derive(Debug)]
struct Step {
    /// Its place in the file, counting from 1.
    number: usize,
    /// Game time, in milliseconds.
    at: u64,
    action: Action,
}

#[derive(Debug)]
enum Action {
    Input(Event),
    Expect(Expectation),
}

impl Replay {
    /// When the last step happens, in milliseconds.
    pub fn end(&self) -> Option<u64> {
        self.steps.last().map(|step| step.at)
    }
}

fn control_name(control: Control) -> String {
    match control {
        Control::Key(key) => format!("{key:?}"),
        Control::Mouse(button) => format!("Mouse{button:?}"),
    }
}

fn control_named(name: &str) -> Option<Control> {
    match name {
        "MouseLeft" => Some(Mouse::Left.into()),
        "MouseRight" => Some(Mouse::Right.into()),
        _ => Key::deserialize(StrDeserializer::<NameError>::new(name))
            .ok()
            .map(Control::Key),
    }
}
