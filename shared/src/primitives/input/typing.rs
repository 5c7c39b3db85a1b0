//! Text: what keys mean on the player's own keyboard.

use super::names::{self, key_name};
use super::{Control, Event, Input, Key};

/// What the Backspace key types.
pub const BACKSPACE: char = '\u{8}';

#[derive(Debug, Clone, Default)]
pub struct Typing {
    /// What each key has been seen to type.
    labels: Vec<(Key, char)>,
    /// Whether [`Input::type_into`] has been called in this update, and in the last.
    has_text_box: bool,
    had_text_box: bool,
}

impl Typing {
    pub fn end_update(&mut self) {
        self.had_text_box = std::mem::take(&mut self.has_text_box);
    }
}

impl Input {
    /// The text that was typed since the last update, on the player's own
    /// keyboard layout. For a text box, see [`Self::type_into`].
    pub fn typed(&self) -> String {
        self.keystrokes().filter(|it| !it.is_control()).collect()
    }

    /// A text box: adds what was typed to `text`, up to `limit` characters in
    /// all, and obeys Backspace. While a game calls this in each update, input
    /// methods, such as those for Chinese, are switched on.
    ///
    /// ```
    /// use shared::{Event, Input};
    ///
    /// let (mut input, mut name) = (Input::default(), String::from("Zo"));
    /// input.apply(Event::Typed('é'));
    /// input.type_into(&mut name, 12);
    /// assert_eq!(name, "Zoé");
    /// ```
    pub fn type_into(&mut self, text: &mut String, limit: usize) {
        self.typing.has_text_box = true;
        for character in self.keystrokes() {
            if character == BACKSPACE {
                text.pop();
            } else if !character.is_control() && text.chars().count() < limit {
                text.push(character);
            }
        }
    }

    /// Like [`key_name`], but once a key has been pressed, it is called what is
    /// printed on the player's own keyboard: `Key::KeyW` is "Z" in France.
    pub fn key_name(&self, control: impl Into<Control>) -> String {
        let control = control.into();
        match self
            .typing
            .labels
            .iter()
            .find(|(key, _)| control == (*key).into())
        {
            Some((_, label)) => label.to_uppercase().collect(),
            None => key_name(control),
        }
    }

    /// Whether the last update had a text box.
    pub(crate) fn had_text_box(&self) -> bool {
        self.typing.had_text_box
    }

    fn keystrokes(&self) -> impl Iterator<Item = char> {
        self.events.iter().filter_map(|&(event, _)| match event {
            Event::Typed(character) => Some(character),
            _ => None,
        })
    }

    /// No system says what is printed on a key, but its press is followed by what it types.
    pub(super) fn learn_label(&mut self, typed: char) {
        let changers = [Key::ShiftLeft, Key::ShiftRight, Key::AltLeft, Key::AltRight];
        if let Some(&(Event::Pressed(Control::Key(key)), _)) = self.events.last()
            && names::depends_on_layout(key)
            && !changers.into_iter().any(|changer| self.is_down(changer))
            && !(typed.is_control() || typed.is_whitespace())
        {
            self.typing.labels.retain(|&(other, _)| other != key);
            self.typing.labels.push((key, typed));
        }
    }
}
