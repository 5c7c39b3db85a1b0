//! A game's title, size and options.

use glam::{Vec2, vec2};

/// What the runner must know about a game before building it.
#[derive(Debug, Clone, Copy)]
pub struct Config {
    pub(super) title: &'static str,
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) scaling: Scaling,
    pub(super) rewinds: bool,
    pub(super) shows_timings: bool,
    pub(super) save_name: Option<&'static str>,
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
            scaling: Scaling::Smooth,
            rewinds: true,
            shows_timings: false,
            save_name: None,
        }
    }

    /// For a small canvas whose pixels are meant to be seen. The window opens
    /// large, and each pixel is a sharp square of the same size as all the others.
    ///
    /// ```
    /// use shared::Config;
    ///
    /// // On a screen of 1920 by 1080, this opens at 1600 by 900.
    /// const CONFIG: Config = Config::new("Garden", 320, 180).pixel_art();
    /// ```
    pub const fn pixel_art(self) -> Self {
        Self {
            scaling: Scaling::PixelArt,
            ..self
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

    /// The name under which the game's save is kept, in place of the program's own name.
    pub const fn with_save_name(self, name: &'static str) -> Self {
        Self {
            save_name: Some(name),
            ..self
        }
    }

    /// The middle of the canvas.
    pub(super) fn center(self) -> Vec2 {
        vec2(self.width as f32, self.height as f32) / 2.0
    }
}

/// What pixel art is enlarged to fit where there is no screen to measure.
const USUAL_ROOM: Vec2 = vec2(1280.0, 720.0);

/// How a canvas is made larger.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scaling {
    /// To any size, by mixing neighbouring pixels.
    Smooth,
    /// By a whole number, so that each pixel becomes a square.
    PixelArt,
}

impl Scaling {
    /// How many times its own size a canvas is shown, given this much room.
    pub fn zoom_within(self, canvas_size: Vec2, room: Vec2) -> u32 {
        match self {
            Self::Smooth => 1,
            Self::PixelArt => ((room / canvas_size).min_element() as u32).max(1),
        }
    }

    /// The same, where nothing says how much room there is.
    pub fn usual_zoom(self, canvas_size: Vec2) -> u32 {
        self.zoom_within(canvas_size, USUAL_ROOM)
    }
}
