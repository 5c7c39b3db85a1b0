//! From winit's many events to the four that games care about.

use winit::event::{ElementState, MouseButton, WindowEvent};
use winit::keyboard::PhysicalKey;

use crate::{Control, Event, Mouse, Presenter};

pub fn translate(event: &WindowEvent, presenter: &Presenter) -> Option<Event> {
    match event {
        // winit invents presses for keys that are down when the focus arrives.
        WindowEvent::KeyboardInput {
            event,
            is_synthetic: false,
            ..
        } if !event.repeat => match event.physical_key {
            PhysicalKey::Code(key) => Some(change(key.into(), event.state)),
            PhysicalKey::Unidentified(_) => None,
        },
        WindowEvent::MouseInput { button, state, .. } => match button {
            MouseButton::Left => Some(change(Mouse::Left.into(), *state)),
            MouseButton::Right => Some(change(Mouse::Right.into(), *state)),
            _ => None,
        },
        WindowEvent::CursorMoved { position, .. } => {
            Some(Event::MouseMoved(presenter.to_canvas(*position)))
        }
        WindowEvent::Focused(focused) => Some(Event::Focus(*focused)),
        _ => None,
    }
}

fn change(control: Control, state: ElementState) -> Event {
    match state {
        ElementState::Pressed => Event::Pressed(control),
        ElementState::Released => Event::Released(control),
    }
}
