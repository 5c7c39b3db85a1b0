//! Where the canvas sits in a window of another shape.

use glam::{Vec2, vec2};
use winit::dpi::PhysicalSize;

use crate::runner::config::Scaling;

/// The largest centred part of a window that has the canvas's proportions.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    /// The window pixels to its left.
    pub left: u32,
    /// The window pixels above it.
    pub top: u32,
    /// Its width in window pixels.
    pub width: u32,
    /// Its height in window pixels.
    pub height: u32,
    canvas_size: Vec2,
    scaling: Scaling,
}

impl Viewport {
    /// Fits a canvas into a window. It is never smaller than one pixel.
    pub fn new(canvas_size: Vec2, window_width: u32, window_height: u32) -> Self {
        let window = vec2(window_width as f32, window_height as f32).max(Vec2::ONE);
        let scale = (window / canvas_size).min_element();
        let size = (canvas_size * scale).round().clamp(Vec2::ONE, window);
        // A border one pixel wide is only the rounding of the window's own size.
        let size = Vec2::select((window - size).cmple(Vec2::ONE), window, size);
        Self::centered(size, window, canvas_size, Scaling::Smooth)
    }

    /// The same, but at a whole multiple of the canvas's size. In a window too
    /// small for even one, it is more important to see the whole canvas.
    pub fn pixel_art(canvas_size: Vec2, window_width: u32, window_height: u32) -> Self {
        let scaling = Scaling::PixelArt;
        let window = vec2(window_width as f32, window_height as f32);
        if window.cmplt(canvas_size).any() {
            let shrunk = Self::new(canvas_size, window_width, window_height);
            return Self { scaling, ..shrunk };
        }
        let size = canvas_size * scaling.zoom_within(canvas_size, window) as f32;
        Self::centered(size, window, canvas_size, scaling)
    }

    pub(super) fn with(scaling: Scaling, canvas_size: Vec2, window: PhysicalSize<u32>) -> Self {
        match scaling {
            Scaling::Smooth => Self::new(canvas_size, window.width, window.height),
            Scaling::PixelArt => Self::pixel_art(canvas_size, window.width, window.height),
        }
    }

    fn centered(size: Vec2, window: Vec2, canvas_size: Vec2, scaling: Scaling) -> Self {
        let corner = (window - size) / 2.0;
        Self {
            left: corner.x as u32,
            top: corner.y as u32,
            width: size.x as u32,
            height: size.y as u32,
            canvas_size,
            scaling,
        }
    }

    /// The side of the square that each pixel becomes, if pixels become squares.
    pub(super) fn zoom(self) -> Option<u32> {
        let size = vec2(self.width as f32, self.height as f32);
        let is_crisp = self.scaling == Scaling::PixelArt && size.cmpge(self.canvas_size).all();
        is_crisp.then(|| self.width / self.canvas_size.x as u32)
    }

    /// The canvas pixel under a window pixel. In the borders it is off the canvas.
    pub fn to_canvas(self, in_window: Vec2) -> Vec2 {
        let inside = in_window.floor() + 0.5 - vec2(self.left as f32, self.top as f32);
        (inside * self.canvas_size / vec2(self.width as f32, self.height as f32)).floor()
    }
}
