//! A game's title, size and options.

use glam::{Vec2, vec2};

/// What the runner must know about a game before building it.
#[derive(Debug, Clone, Copy)]
pub struct Config {
    pub(super) title: &'static str,
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) rewinds: bool,
    pub(super) shows_timings: bool,
}

impl Config {
    /// A window with this title, showing a canvas of this size.
    ///
    /// # Panics
    /// If the width or the height is 0.
    pub const fn new(title: &'static str, width: u32, height: u32) -> Self {
        assert!(width > 0 && height > 0, "a canvas needs at least one pixel");
        Self {
            title,
            width,
            height,
            rewinds: true,
            shows_timings: false,
        }
    }

    /// Turns off F4, for a game too heavy to replay in a blink.
    pub const fn without_rewind(self) -> Self {
        Self {
            rewinds: false,
            ..self
        }
    }

    /// Always shows how long a frame takes, not only in the inspector.
    pub const fn with_timings(self) -> Self {
        Self {
            shows_timings: true,
            ..self
        }
    }

    /// The middle of the canvas.
    pub(super) fn center(self) -> Vec2 {
        vec2(self.width as f32, self.height as f32) / 2.0
    }
}
