//! The keyboard and the mouse, as a game sees them during one update.

use glam::Vec2;
/// A key, named by its place on a US keyboard whatever is printed on it.
pub use winit::keyboard::KeyCode as Key;

/// A mouse button.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mouse {
    /// The main button.
    Left,
    /// The other one.
    Right,
}

/// Anything that can be held down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    /// A key.
    Key(Key),
    /// A mouse button.
    Mouse(Mouse),
}

impl From<Key> for Control {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<Mouse> for Control {
    fn from(button: Mouse) -> Self {
        Self::Mouse(button)
    }
}

/// One thing that the player did.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    /// A key or button went down.
    Pressed(Control),
    /// A key or button came up.
    Released(Control),
    /// The mouse moved to this canvas pixel, which may be off the canvas.
    MouseMoved(Vec2),
    /// The window gained (`true`) or lost the keyboard.
    Focus(bool),
}

/// What is held now, and what has happened since the last update.
///
/// ```
/// use shared::{Event, Input, Key};
///
/// let mut input = Input::default();
/// input.apply(Event::Pressed(Key::Space.into()));
/// assert!(input.was_pressed(Key::Space));
///
/// input.end_update();
/// assert!(!input.was_pressed(Key::Space));
/// assert!(input.is_down(Key::Space));
/// ```
#[derive(Debug, Clone, Default)]
pub struct Input {
    held: Vec<Control>,
    mouse: Vec2,
    mouse_has_moved: bool,
    unfocused: bool,
    events: Vec<(Event, Vec2)>,
}

impl Input {
    /// Input in which the mouse counts as being here until it first moves.
    pub(crate) fn with_mouse_at(mouse: Vec2) -> Self {
        Self {
            mouse,
            ..Self::default()
        }
    }

    /// Whether this is being held. Use it for things that go on, like walking.
    pub fn is_down(&self, control: impl Into<Control>) -> bool {
        self.held.contains(&control.into())
    }

    /// Whether this went down since the last update. Use it for things that
    /// happen once, like jumping.
    pub fn was_pressed(&self, control: impl Into<Control>) -> bool {
        self.times(Event::Pressed(control.into())) > 0
    }

    /// Whether this came up since the last update.
    pub fn was_released(&self, control: impl Into<Control>) -> bool {
        self.times(Event::Released(control.into())) > 0
    }

    /// How often this went down since the last update. Quick fingers and a
    /// slow update can make it more than once.
    pub fn presses(&self, control: impl Into<Control>) -> usize {
        self.times(Event::Pressed(control.into()))
    }

    /// Where the mouse is, in canvas pixels. A window is not told that until
    /// the mouse comes over it, and until then this is the canvas's middle.
    pub fn mouse(&self) -> Vec2 {
        self.mouse
    }

    /// Where the mouse is, if that is known yet. Use it to light up what is
    /// under the mouse.
    pub fn hover(&self) -> Option<Vec2> {
        self.mouse_has_moved.then_some(self.mouse)
    }

    /// Where each press of the left button since the last update landed.
    pub fn clicks(&self) -> impl Iterator<Item = Vec2> {
        self.events
            .iter()
            .filter(|(event, _)| *event == Event::Pressed(Mouse::Left.into()))
            .map(|&(_, mouse)| mouse)
    }

    /// Whether the window has the keyboard.
    pub fn has_focus(&self) -> bool {
        !self.unfocused
    }

    /// Everything that is being held.
    pub fn held(&self) -> &[Control] {
        &self.held
    }

    /// All that happened since the last update, in order, each with where the
    /// mouse was at the time.
    pub fn events(&self) -> &[(Event, Vec2)] {
        &self.events
    }

    /// Takes in one event. One that changes nothing, such as the auto-repeat
    /// of a held key, is dropped.
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Pressed(control) if !self.is_down(control) => self.held.push(control),
            Event::Released(control) if self.is_down(control) => {
                self.held.retain(|&held| held != control);
            }
            Event::MouseMoved(position) if Some(position) != self.hover() => {
                self.mouse = position;
                self.mouse_has_moved = true;
            }
            Event::Focus(focused) if focused != self.has_focus() => {
                self.unfocused = !focused;
                // The releases will go to another window, so stop waiting for them.
                self.held.retain(|_| focused);
            }
            _ => return,
        }
        self.events.push((event, self.mouse));
    }

    /// Forgets the events, and keeps what is held.
    pub fn end_update(&mut self) {
        self.events.clear();
    }

    fn times(&self, wanted: Event) -> usize {
        let matching = self.events.iter().filter(|(event, _)| *event == wanted);
        matching.count()
    }
}
