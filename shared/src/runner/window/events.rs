//! From winit's many events to the four that games care about.

use winit::event::{ElementState, KeyEvent, MouseButton, Touch, TouchPhase, WindowEvent};
use winit::keyboard::PhysicalKey;

use crate::{Control, Event, Key, Mouse, Presenter};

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
            } => Vec::from_iter(self.key(event, is_synthetic)),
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
    fn key(&mut self, event: &KeyEvent, is_synthetic: bool) -> Option<Event> {
        let PhysicalKey::Code(key) = event.physical_key else {
            return None;
        };
        match event.state {
            ElementState::Pressed if is_synthetic => self.brought_in.push(key),
            ElementState::Pressed => {}
            ElementState::Released => self.brought_in.retain(|&other| other != key),
        }
        let is_real = !is_synthetic && !event.repeat && !self.brought_in.contains(&key);
        is_real.then(|| change(key.into(), event.state))
    }
}

fn change(control: Control, state: ElementState) -> Event {
    match state {
        ElementState::Pressed => Event::Pressed(control),
        ElementState::Released => Event::Released(control),
    }
}
