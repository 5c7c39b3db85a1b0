//! What to call a key or a button on the screen.

use super::control::{Control, Key};

/// A name for players to read, as it is printed on a US keyboard.
/// [`Input::key_name`](crate::Input::key_name) can do better on other keyboards.
///
/// ```
/// use shared::{Key, Mouse, key_name};
///
/// assert_eq!(key_name(Key::KeyW), "W");
/// assert_eq!(key_name(Key::ShiftLeft), "Left Shift");
/// assert_eq!(key_name(Mouse::Right), "Right Mouse");
/// ```
pub fn key_name(control: impl Into<Control>) -> String {
    match control.into() {
        Control::Key(key) => match mark(key).or(special_name(key)) {
            Some(name) => name.to_owned(),
            None => plain_name(key),
        },
        Control::Mouse(button) => format!("{button:?} Mouse"),
        Control::Pad(_, button) => with_spaces(&format!("Pad{button:?}")),
    }
}

/// Whether this is a letter, a digit or a mark on the main part of the keyboard.
pub fn depends_on_layout(key: Key) -> bool {
    let is_national = matches!(key, Key::IntlBackslash | Key::IntlRo | Key::IntlYen);
    plain_name(key).len() == 1 || mark(key).is_some() || is_national
}

/// The smallest marks would be lost in a line of text, so they get a word too.
fn mark(key: Key) -> Option<&'static str> {
    Some(match key {
        Key::Backquote => "Backquote (`)",
        Key::Quote => "Quote (')",
        Key::Comma => "Comma (,)",
        Key::Period => "Dot (.)",
        Key::Semicolon => ";",
        Key::Minus => "-",
        Key::Equal => "=",
        Key::BracketLeft => "[",
        Key::BracketRight => "]",
        Key::Backslash => "\\",
        Key::Slash => "/",
        _ => return None,
    })
}

fn special_name(key: Key) -> Option<&'static str> {
    Some(match key {
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::Escape => "Esc",
        Key::ShiftLeft => "Left Shift",
        Key::ShiftRight => "Right Shift",
        Key::ControlLeft => "Left Ctrl",
        Key::ControlRight => "Right Ctrl",
        Key::AltLeft => "Left Alt",
        Key::AltRight => "Right Alt",
        _ => return None,
    })
}

/// `KeyW` is "W", `Digit1` is "1" and `PageUp` is "Page Up".
fn plain_name(key: Key) -> String {
    let in_code = format!("{key:?}");
    with_spaces(
        in_code
            .trim_start_matches("Key")
            .trim_start_matches("Digit"),
    )
}

fn with_spaces(camel_case: &str) -> String {
    let mut words = String::new();
    for letter in camel_case.chars() {
        if !letter.is_lowercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(letter);
    }
    words
}
