//! A picture in memory.

use std::rc::Rc;

use glam::{Vec2, vec2};

use crate::Color;
use crate::blend::Premultiplied;

/// A picture that never changes. It is a handle: a clone shares the pixels.
///
/// ```
/// use shared::{Color, Image};
///
/// let stripes = Image::from_fn(8, 8, |x, _| [Color::RED, Color::WHITE][x as usize % 2]);
/// assert_eq!(stripes.pixel(3, 0), Color::WHITE);
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Image(Rc<Pixels>);

#[derive(Debug, PartialEq)]
struct Pixels {
    width: u32,
    height: u32,
    /// Row after row, from the top.
    colors: Vec<Premultiplied>,
    /// A picture with no see-through pixel can be copied instead of blended.
    opaque: bool,
}

impl Image {
    /// A picture made of `colors`, row after row from the top.
    ///
    /// # Panics
    /// If there are not exactly `width × height` of them.
    pub fn new(width: u32, height: u32, colors: &[Color]) -> Self {
        assert_eq!(
            colors.len(),
            width as usize * height as usize,
            "a {width}×{height} image needs one colour for each pixel"
        );
        Self(Rc::new(Pixels {
            width,
            height,
            colors: colors.iter().copied().map(Premultiplied::new).collect(),
            opaque: colors.iter().all(|color| color.a == 255),
        }))
    }

    /// A picture painted by asking `color_at(x, y)` about each pixel.
    pub fn from_fn(width: u32, height: u32, mut color_at: impl FnMut(u32, u32) -> Color) -> Self {
        let mut colors = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            colors.extend((0..width).map(|x| color_at(x, y)));
        }
        Self::new(width, height, &colors)
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.0.height
    }

    /// The width and height, ready for geometry.
    pub fn size(&self) -> Vec2 {
        vec2(self.width() as f32, self.height() as f32)
    }

    /// The colour at a point. Everything outside the picture is transparent.
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        if x >= self.width() || y >= self.height() {
            return Color::TRANSPARENT;
        }
        self.row(y as usize)[x as usize].straight()
    }

    /// A copy of every pixel, row after row from the top.
    pub fn to_pixels(&self) -> Vec<Color> {
        self.0.colors.iter().map(|color| color.straight()).collect()
    }

    pub(crate) fn row(&self, y: usize) -> &[Premultiplied] {
        let width = self.width() as usize;
        &self.0.colors[y * width..][..width]
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.0.opaque
    }
}
