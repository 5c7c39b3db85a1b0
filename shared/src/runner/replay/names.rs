//! What keys and buttons are called in a replay.

use serde::Deserialize;
use serde::de::value::{Error as NameError, StrDeserializer};

use crate::basics::error::{Error, Result};
use crate::primitives::input::{Control, Key, Mouse, Pad};

pub fn control_name(control: Control) -> String {
    match control {
        Control::Key(key) => format!("{key:?}"),
        Control::Mouse(button) => format!("Mouse{button:?}"),
        Control::Pad(_, button) => format!("Pad{button:?}"),
    }
}

/// A gamepad's button is on gamepad number `pad`.
pub fn control_named(name: &str, pad: usize) -> Result<Control> {
    let reader = StrDeserializer::<NameError>::new;
    let control = match (name, name.strip_prefix("Pad")) {
        ("MouseLeft", _) => Ok(Mouse::Left.into()),
        ("MouseRight", _) => Ok(Mouse::Right.into()),
        ("MouseMiddle", _) => Ok(Mouse::Middle.into()),
        (_, Some(button)) => Pad::deserialize(reader(button)).map(|button| button.of(pad)),
        _ => Key::deserialize(reader(name)).map(Control::Key),
    };
    control.map_err(|_| {
        Error::new(format!(
            "there is no key called {name:?}; names look like KeyW, Digit1, ArrowLeft, \
             Space, Enter, MouseLeft and PadSouth"
        ))
    })
}
