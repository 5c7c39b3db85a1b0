//! From winit's many events to the four that games care about.

use winit::event::{ElementState, KeyEvent, MouseButton, Touch, TouchPhase, WindowEvent};
use winit::keyboard::PhysicalKey;

use crate::primitives::input::{Control, Event, Key, Mouse};
use crate::runner::presenter::Presenter;

#[derive(Default)]
pub struct Translator {
    /// Keys that were already down when the focus arrived, and still are. On
    /// X11 their first auto-repeat looks just like a press. So a key pressed in
    /// the very instant of the focus is ignored too, which only a script can do.
    brought_in: Vec<Key>,
}

impl Translator {
    pub fn translate(&mut self, event: &WindowEvent, presenter: &Presenter) -> Vec<Event> {
        let move_to = |position| Event::MouseMoved(presenter.to_canvas(position));
        match *event {
            WindowEvent::KeyboardInput {
                ref event,
                is_synthetic,
                ..
            } => {
                let key = self.real_key(event, is_synthetic);
                let keys = key.into_iter().chain(key.and_then(main_twin));
                keys.map(|key| change(key.into(), event.state)).collect()
            }
            WindowEvent::MouseInput { button, state, .. } => match button {
                MouseButton::Left => vec![change(Mouse::Left.into(), state)],
                MouseButton::Right => vec![change(Mouse::Right.into(), state)],
                _ => vec![],
            },
            WindowEvent::CursorMoved { position, .. } => vec![move_to(position)],
            // A finger is a mouse with one button.
            WindowEvent::Touch(Touch {
                phase, location, ..
            }) => match phase {
                TouchPhase::Started => vec![move_to(location), Event::Pressed(Mouse::Left.into())],
                TouchPhase::Moved => vec![move_to(location)],
                TouchPhase::Ended | TouchPhase::Cancelled => {
                    vec![Event::Released(Mouse::Left.into())]
                }
            },
            WindowEvent::Focused(focused) => {
                self.brought_in.retain(|_| focused);
                vec![Event::Focus(focused)]
            }
            _ => vec![],
        }
    }

    /// winit makes up a "synthetic" press for each key that the focus finds down.
    fn real_key(&mut self, event: &KeyEvent, is_synthetic: bool) -> Option<Key> {
        let PhysicalKey::Code(key) = event.physical_key else {
            return None;
        };
        match event.state {
            ElementState::Pressed if is_synthetic => self.brought_in.push(key),
            ElementState::Pressed => {}
            ElementState::Released => self.brought_in.retain(|&other| other != key),
        }
        let is_real = !is_synthetic && !event.repeat && !self.brought_in.contains(&key);
        is_real.then_some(key)
    }
}

/// The key on the main keyboard that a key of the number pad also counts as.
fn main_twin(key: Key) -> Option<Key> {
    Some(match key {
        Key::NumpadEnter => Key::Enter,
        Key::Numpad0 => Key::Digit0,
        Key::Numpad1 => Key::Digit1,
        Key::Numpad2 => Key::Digit2,
        Key::Numpad3 => Key::Digit3,
        Key::Numpad4 => Key::Digit4,
        Key::Numpad5 => Key::Digit5,
        Key::Numpad6 => Key::Digit6,
        Key::Numpad7 => Key::Digit7,
        Key::Numpad8 => Key::Digit8,
        Key::Numpad9 => Key::Digit9,
        _ => return None,
    })
}

fn change(control: Control, state: ElementState) -> Event {
    match state {
        ElementState::Pressed => Event::Pressed(control),
        ElementState::Released => Event::Released(control),
    }
}
