//! The picture being drawn: one long array of pixels.

mod fast;
mod images;
mod shapes;
mod text;

use glam::{Vec2, vec2};

pub use text::TextStyle;

use crate::basics::color::Color;
use crate::basics::rect::Rect;

/// A grid of pixels to draw on. (0, 0) is the top-left corner and `y` grows
/// downwards. Whatever falls off the edge is left out, and later drawing
/// covers earlier.
///
/// ```
/// use shared::{Canvas, Color, vec2};
///
/// let mut canvas = Canvas::new(100, 100);
/// canvas.clear(Color::INK);
/// canvas.fill_circle(vec2(50.0, 50.0), 20.0, Color::RED);
/// assert_eq!(canvas.pixel(50, 50), Some(Color::RED));
/// ```
#[derive(Debug)]
pub struct Canvas {
    width: u32,
    height: u32,
    /// Row after row, from the top.
    pixels: fast::Buffer,
    /// Pictures wait here, and are drawn together when the pixels are needed.
    queue: fast::Queue,
    glyphs: text::GlyphCache,
}

impl Canvas {
    /// A black canvas.
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            pixels: fast::Buffer::new(width, height, Color::BLACK),
            queue: fast::Queue::new(width, height),
            glyphs: text::GlyphCache::default(),
        }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The width and height, ready for geometry.
    pub fn size(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    /// The whole canvas as a rectangle.
    pub fn bounds(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.size())
    }

    /// Every pixel, row after row: the one at (x, y) is number `y * width + x`.
    pub fn pixels(&mut self) -> &mut [Color] {
        self.queue.flush(&mut self.pixels);
        &mut self.pixels
    }

    /// Paints every pixel.
    pub fn clear(&mut self, color: Color) {
        self.queue.clear();
        self.pixels().fill(color);
    }

    /// The colour at a point, if that point is on the canvas.
    pub fn pixel(&mut self, x: i32, y: i32) -> Option<Color> {
        let index = self.index(x, y)?;
        Some(self.pixels()[index])
    }

    /// Replaces one pixel, with no blending.
    pub fn set_pixel(&mut self, x: i32, y: i32, color: Color) {
        if let Some(index) = self.index(x, y) {
            self.pixels()[index] = color;
        }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (x, y) = (u32::try_from(x).ok()?, u32::try_from(y).ok()?);
        (x < self.width && y < self.height).then(|| y as usize * self.width as usize + x as usize)
    }

    fn row(&mut self, y: usize) -> &mut [Color] {
        let width = self.width as usize;
        &mut self.pixels()[y * width..][..width]
    }
}
