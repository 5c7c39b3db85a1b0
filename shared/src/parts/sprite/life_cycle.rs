//! Whether a game should be running.

use crate::primitives::input::Input;

/// The states of one game. The game itself sets `Ended`, and `Start` to play again.
///
/// ```
/// use shared::sprite::LifeCycle;
/// use shared::{Event, Input};
///
/// let (mut life, mut input) = (LifeCycle::Start, Input::default());
/// assert_eq!(life.follow(&input), Some(LifeCycle::Active));
/// assert_eq!(life.follow(&input), None);
///
/// input.apply(Event::Focus(false));
/// assert_eq!(life.follow(&input), Some(LifeCycle::Paused));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LifeCycle {
    /// Set up, and not yet run.
    Start,
    /// Being played.
    Active,
    /// Waiting for the window to have the focus again.
    Paused,
    /// Over, whatever the focus does.
    Ended,
}

impl LifeCycle {
    /// Follows the window's focus. Returns the new state from the one update
    /// in which it is entered.
    pub fn follow(&mut self, input: &Input) -> Option<Self> {
        let next = match self {
            Self::Ended => Self::Ended,
            _ if input.has_focus() => Self::Active,
            _ => Self::Paused,
        };
        if next == *self {
            return None;
        }
        *self = next;
        Some(next)
    }
}
