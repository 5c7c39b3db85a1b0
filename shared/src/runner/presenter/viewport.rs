//! Where the canvas sits in a window of another shape.

use glam::{Vec2, vec2};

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
}

impl Viewport {
    /// Fits a canvas into a window. It is never smaller than one pixel.
    pub fn new(canvas_size: Vec2, window_width: u32, window_height: u32) -> Self {
        let window = vec2(window_width as f32, window_height as f32).max(Vec2::ONE);
        let scale = (window / canvas_size).min_element();
        let size = (canvas_size * scale).round().clamp(Vec2::ONE, window);
        // A border one pixel wide is only the rounding of the window's own size.
        let size = Vec2::select((window - size).cmple(Vec2::ONE), window, size);
        let corner = (window - size) / 2.0;
        Self {
            left: corner.x as u32,
            top: corner.y as u32,
            width: size.x as u32,
            height: size.y as u32,
            canvas_size,
        }
    }

    /// The canvas pixel under a window pixel. In the borders it is off the canvas.
    pub fn to_canvas(self, in_window: Vec2) -> Vec2 {
        let inside = in_window.floor() + 0.5 - vec2(self.left as f32, self.top as f32);
        (inside * self.canvas_size / vec2(self.width as f32, self.height as f32)).floor()
    }
}
