//! From winit's many events to the few that games care about.

use glam::vec2;
use winit::event::{
    ElementState, Ime, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent,
};
use winit::keyboard::{Key as Meaning, ModifiersState, NamedKey, PhysicalKey};

use crate::primitives::input::{BACKSPACE, Control, Event, Key, Mouse};
use crate::runner::presenter::Presenter;

/// Browsers and touchpads tell of the wheel in pixels. Chromium's notch is 100 or 120.
const PIXELS_A_NOTCH: f64 = 100.0;

#[derive(Default)]
pub struct Translator {
    /// Keys that were already down when the focus arrived, and still are. On
    /// X11 their first auto-repeat looks just like a press. So a key pressed in
    /// the very instant of the focus is ignored too, which only a script can do.
    brought_in: Vec<Key>,
    modifiers: ModifiersState,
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
                let changes = keys.map(|key| change(key.into(), event.state));
                let text = if is_synthetic {
                    ""
                } else {
                    self.text_of(event)
                };
                changes.chain(typing(text)).collect()
            }
            WindowEvent::Ime(Ime::Commit(ref text)) => typing(text).collect(),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                vec![]
            }
            WindowEvent::MouseWheel { delta, .. } => {
                vec![wheel(delta, presenter.window().scale_factor())]
            }
            WindowEvent::MouseInput { button, state, .. } => match button {
                MouseButton::Left => vec![change(Mouse::Left.into(), state)],
                MouseButton::Right => vec![change(Mouse::Right.into(), state)],
                MouseButton::Middle => vec![change(Mouse::Middle.into(), state)],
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

    /// Only Backspace repeats, or a held W would fill a recording with w's.
    fn text_of<'a>(&self, event: &'a KeyEvent) -> &'a str {
        let held = self.modifiers;
        // On some systems AltGr, which types `@` in France, counts as Ctrl with Alt.
        let is_shortcut = held.super_key() || (held.control_key() && !held.alt_key());
        let is_brought_in = self.brought_in.iter().any(|&key| event.physical_key == key);
        if is_brought_in || is_shortcut || !event.state.is_pressed() {
            ""
        } else if event.logical_key == Meaning::Named(NamedKey::Backspace) {
            "\u{8}"
        } else if event.repeat {
            ""
        } else {
            event.text.as_deref().unwrap_or_default()
        }
    }
}

/// Enter, Tab and Escape are keys to a game, and not text.
fn typing(text: &str) -> impl Iterator<Item = Event> {
    let is_text = |character: &char| *character == BACKSPACE || !character.is_control();
    text.chars().filter(is_text).map(Event::Typed)
}

fn wheel(delta: MouseScrollDelta, scale_factor: f64) -> Event {
    let notches = match delta {
        MouseScrollDelta::LineDelta(x, y) => vec2(x, y),
        MouseScrollDelta::PixelDelta(pixels) => {
            vec2(pixels.x as f32, pixels.y as f32) / (PIXELS_A_NOTCH * scale_factor) as f32
        }
    };
    // winit says which way a page would move, which is left for a tilt to the right.
    Event::Wheel(vec2(0.0 - notches.x, notches.y))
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
