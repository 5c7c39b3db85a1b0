//! The keyboard, the mouse and the gamepads, as a game sees them during one update.

mod control;
mod names;
mod typing;

use glam::Vec2;

pub use control::{Control, Key, MAX_PADS, Mouse, Pad, Stick};
pub use names::key_name;
pub use typing::BACKSPACE;
use typing::Typing;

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
    /// The wheel turned by this many notches. See [`Input::wheel`].
    Wheel(Vec2),
    /// A character was typed, or Backspace, which is `'\u{8}'`.
    Typed(char),
    /// A stick of the gamepad with this number moved. See [`Input::stick`].
    StickMoved(usize, Stick, Vec2),
    /// The window began (`true`) or ceased to fill the screen.
    Fullscreen(bool),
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
    fullscreen: bool,
    sticks: [[Vec2; 2]; MAX_PADS],
    typing: Typing,
    /// How many events have ever been taken in.
    taken: u64,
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

    /// How many notches the wheel has turned since the last update: `y` is
    /// positive when it turns away from the player, as for zooming in, and `x`
    /// when it tilts to the right. A touchpad gives fractions.
    pub fn wheel(&self) -> Vec2 {
        let turn = |&(event, _): &(Event, Vec2)| match event {
            Event::Wheel(notches) => notches,
            _ => Vec2::ZERO,
        };
        self.events.iter().map(turn).sum()
    }

    /// How a stick of gamepad number `pad` is pushed: up to 1 in any direction,
    /// with `y` growing downwards. It is zero at rest, and with no such gamepad.
    pub fn stick(&self, pad: usize, stick: Stick) -> Vec2 {
        let sticks = self.sticks.get(pad);
        sticks.map_or(Vec2::ZERO, |sticks| sticks[stick as usize])
    }

    /// Whether the window fills the screen.
    pub fn is_fullscreen(&self) -> bool {
        self.fullscreen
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
    ///
    /// This is for the runner, and for tests. An event that a game itself gives
    /// to `ctx.input` is not recorded, so the runner warns of it.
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
                if !focused {
                    self.held.clear();
                    self.sticks = Default::default();
                }
            }
            _ if self.apply_other(event) => {}
            _ => return,
        }
        self.events.push((event, self.mouse));
        self.taken += 1;
    }

    /// Forgets the events, and keeps what is held.
    pub fn end_update(&mut self) {
        self.events.clear();
        self.typing.end_update();
    }

    /// How things will be once these events are taken in.
    pub(crate) fn after(&self, events: &[Event]) -> Self {
        let mut later = self.clone();
        events.iter().for_each(|&event| later.apply(event));
        later
    }

    pub(crate) fn taken(&self) -> u64 {
        self.taken
    }

    /// The wheel, text, sticks and fullscreen. It says whether the event was news.
    fn apply_other(&mut self, event: Event) -> bool {
        match event {
            Event::Wheel(notches) if notches != Vec2::ZERO => {}
            Event::Typed(character) => self.learn_label(character),
            Event::StickMoved(pad, stick, tilt)
                if pad < MAX_PADS && tilt != self.stick(pad, stick) =>
            {
                self.sticks[pad][stick as usize] = tilt;
            }
            Event::Fullscreen(fullscreen) if fullscreen != self.fullscreen => {
                self.fullscreen = fullscreen;
            }
            _ => return false,
        }
        true
    }

    fn times(&self, wanted: Event) -> usize {
        let matching = self.events.iter().filter(|(event, _)| *event == wanted);
        matching.count()
    }
}
