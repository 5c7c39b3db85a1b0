//! What keys and buttons are called in a replay.

use serde::Deserialize;
use serde::de::value::{Error as NameError, StrDeserializer};

use crate::basics::error::{Error, Result};
use crate::primitives::input::{Control, Key, Mouse};

pub fn control_name(control: Control) -> String {
    match control {
        Control::Key(key) => format!("{key:?}"),
        Control::Mouse(button) => format!("Mouse{button:?}"),
    }
}

pub fn control_named(name: &str) -> Result<Control> {
    match name {
        "MouseLeft" => Ok(Mouse::Left.into()),
        "MouseRight" => Ok(Mouse::Right.into()),
        _ => Key::deserialize(StrDeserializer::<NameError>::new(name))
            .map(Control::Key)
            .map_err(|_| {
                Error::new(format!(
                    "there is no key called {name:?}; names look like KeyW, Digit1, ArrowLeft, \
                     Space, Enter and MouseLeft"
                ))
            }),
    }
}
