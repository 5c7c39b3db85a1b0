//! The picture being drawn: one long array of pixels.

mod fast;
mod images;
mod placement;
mod polygons;
mod sampling;
mod shapes;
mod style;
mod styled;
mod text;
mod view;

use std::cell::{Ref, RefCell};

use glam::{Vec2, vec2};

pub use style::ImageStyle;
pub use text::TextStyle;
pub use view::View;

use crate::basics::blend::Premultiplied;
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
    pixels: RefCell<fast::Buffer>,
    /// Pictures wait here, and are drawn together when the pixels are needed.
    /// That can be through a `&Canvas`, which is why both are in a `RefCell`.
    queue: RefCell<fast::Queue>,
    /// Whether it was made to be seen through, and so keeps its pixels premultiplied.
    is_transparent: bool,
    glyphs: text::GlyphCache,
}

impl Canvas {
    /// A black canvas.
    pub fn new(width: u32, height: u32) -> Self {
        Self::filled(width, height, Color::BLACK)
    }

    /// An empty canvas, to be drawn onto another with [`Canvas::draw_canvas`].
    /// Where nothing is drawn on it, the other one will show through.
    pub fn transparent(width: u32, height: u32) -> Self {
        Self::filled(width, height, Color::TRANSPARENT)
    }

    fn filled(width: u32, height: u32, color: Color) -> Self {
        Self {
            width,
            height,
            pixels: RefCell::new(fast::Buffer::new(width, height, color)),
            queue: RefCell::new(fast::Queue::new(width, height)),
            is_transparent: color.a == 0,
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
    /// On a transparent canvas, red, green and blue are multiplied by alpha here.
    pub fn pixels(&mut self) -> &mut [Color] {
        let pixels = self.pixels.get_mut();
        self.queue.get_mut().flush(pixels);
        pixels
    }

    /// Paints every pixel.
    pub fn clear(&mut self, color: Color) {
        let color = self.stored(color);
        self.queue.get_mut().clear();
        self.pixels().fill(color);
    }

    /// The colour at a point, if that point is on the canvas.
    pub fn pixel(&mut self, x: i32, y: i32) -> Option<Color> {
        let index = self.index(x, y)?;
        let stored = self.pixels()[index];
        let straight = || bytemuck::cast::<_, Premultiplied>(stored).straight();
        Some(if self.is_transparent {
            straight()
        } else {
            stored
        })
    }

    /// Replaces one pixel, with no blending.
    pub fn set_pixel(&mut self, x: i32, y: i32, color: Color) {
        if let Some(index) = self.index(x, y) {
            self.pixels()[index] = self.stored(color);
        }
    }

    fn stored(&self, color: Color) -> Color {
        if self.is_transparent {
            bytemuck::cast(Premultiplied::new(color))
        } else {
            color
        }
    }

    /// `pixels`, for those who only read them.
    fn finished(&self) -> Ref<'_, fast::Buffer> {
        self.queue.borrow_mut().flush(&mut self.pixels.borrow_mut());
        self.pixels.borrow()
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
