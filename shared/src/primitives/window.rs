//! What a game wants of its window. It only asks; the runner does it, so a game
//! behaves the same with a window and without one.

/// Collects a game's requests to its window.
///
/// ```
/// use shared::Context;
///
/// let mut ctx = Context::new(0, 60);
/// ctx.window.set_fullscreen(!ctx.input.is_fullscreen());
/// ctx.window.set_pointer_visible(false);
/// assert_eq!(ctx.window.take_fullscreen_request(), Some(true));
/// ```
#[derive(Debug, Default)]
pub struct Window {
    fullscreen_request: Option<bool>,
    pointer_hidden: bool,
}

impl Window {
    /// Asks to fill the screen, or to go back to a window. The player can do
    /// both with F11, and a browser may refuse, so look at
    /// [`Input::is_fullscreen`](crate::Input::is_fullscreen) for how things are.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.fullscreen_request = Some(fullscreen);
    }

    /// Shows or hides the mouse pointer while it is over the game.
    pub fn set_pointer_visible(&mut self, visible: bool) {
        self.pointer_hidden = !visible;
    }

    /// Whether the game wants the pointer shown.
    pub fn is_pointer_visible(&self) -> bool {
        !self.pointer_hidden
    }

    /// Hands over the latest call of [`Self::set_fullscreen`], once.
    pub fn take_fullscreen_request(&mut self) -> Option<bool> {
        self.fullscreen_request.take()
    }
}
