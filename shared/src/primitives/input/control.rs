//! The things that a player can press or push.

/// A key, named by its place on a US keyboard whatever is printed on it.
pub use winit::keyboard::KeyCode as Key;

/// How many gamepads can play at once. They are numbered from 0.
pub const MAX_PADS: usize = 4;

/// A mouse button.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mouse {
    /// The main button.
    Left,
    /// The other one.
    Right,
    /// The wheel, pressed down.
    Middle,
}

/// A gamepad's button. The four on the right are named by their places,
/// because each maker prints other letters on them.
///
/// ```
/// use shared::{Event, Input, Pad};
///
/// let mut input = Input::default();
/// input.apply(Event::Pressed(Pad::South.of(1)));
/// assert!(input.is_down(Pad::South.of(1)));
/// // With no number, a button belongs to the first gamepad.
/// assert!(!input.is_down(Pad::South));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
pub enum Pad {
    /// The bottom one of the four: A on an Xbox gamepad.
    South,
    /// The right one: B.
    East,
    /// The left one: X.
    West,
    /// The top one: Y.
    North,
    /// Up on the direction pad.
    Up,
    /// Down on the direction pad.
    Down,
    /// Left on the direction pad.
    Left,
    /// Right on the direction pad.
    Right,
    /// The upper button under the left forefinger.
    LeftBumper,
    /// The upper button under the right forefinger.
    RightBumper,
    /// The lower one on the left, pulled most of the way.
    LeftTrigger,
    /// The lower one on the right, pulled most of the way.
    RightTrigger,
    /// The left stick, pressed down.
    LeftStick,
    /// The right stick, pressed down.
    RightStick,
    /// The small button left of the middle.
    Select,
    /// The small button right of the middle.
    Start,
}

impl Pad {
    /// This button on the gamepad with this number.
    pub const fn of(self, pad: usize) -> Control {
        Control::Pad(pad, self)
    }
}

/// One of a gamepad's two sticks.
///
/// ```
/// use shared::{Event, Input, Stick, vec2};
///
/// let mut input = Input::default();
/// input.apply(Event::StickMoved(0, Stick::Left, vec2(0.5, 0.0)));
/// assert_eq!(input.stick(0, Stick::Left), vec2(0.5, 0.0));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stick {
    /// Usually for moving.
    Left,
    /// Usually for aiming.
    Right,
}

/// Anything that can be held down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    /// A key.
    Key(Key),
    /// A mouse button.
    Mouse(Mouse),
    /// A gamepad's number, and one of its buttons.
    Pad(usize, Pad),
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

impl From<Pad> for Control {
    fn from(button: Pad) -> Self {
        button.of(0)
    }
}
