//! A picture in memory.

mod effects;
pub(super) mod file;
mod stencil;

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::blocks::{BLOCK, premultiply};
use crate::basics::blend::Premultiplied;
use crate::basics::color::Color;
use stencil::Stencil;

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
    /// Row after row, from the top. The canvas reads whole blocks of pixels, so
    /// there is a spare block before the first row and another after the last.
    colors: Vec<Premultiplied>,
    stencil: Stencil,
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
        Self::build(width, height, |pixels| {
            pixels.copy_from_slice(bytemuck::cast_slice(colors));
            premultiply(pixels);
        })
    }

    /// A picture painted by asking `color_at(x, y)` about each pixel.
    pub fn from_fn(width: u32, height: u32, mut color_at: impl FnMut(u32, u32) -> Color) -> Self {
        let mut colors = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            colors.extend((0..width).map(|x| color_at(x, y)));
        }
        Self::new(width, height, &colors)
    }

    /// A picture of one colour.
    pub fn blank(width: u32, height: u32, color: Color) -> Self {
        Self::from_fn(width, height, |_, _| color)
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
        // Most pixels are solid, and those need no dividing.
        let straight = |&color: &Premultiplied| match color.alpha() {
            255 => bytemuck::cast(color),
            _ => color.straight(),
        };
        self.premultiplied().iter().map(straight).collect()
    }

    /// A picture whose pixels start transparent and are then set by `fill`.
    pub(crate) fn build(width: u32, height: u32, fill: impl FnOnce(&mut [Premultiplied])) -> Self {
        let count = width as usize * height as usize;
        let mut colors = bytemuck::zeroed_vec(count + 2 * BLOCK);
        fill(&mut colors[BLOCK..][..count]);
        let numbers = bytemuck::cast_slice(&colors[BLOCK..]);
        Self(Rc::new(Pixels {
            width,
            height,
            stencil: Stencil::new(width as usize, height as usize, numbers),
            colors,
        }))
    }

    pub(crate) fn premultiplied(&self) -> &[Premultiplied] {
        &self.0.colors[BLOCK..self.0.colors.len() - BLOCK]
    }

    pub(crate) fn row(&self, y: usize) -> &[Premultiplied] {
        let width = self.width() as usize;
        &self.0.colors[BLOCK + y * width..][..width]
    }

    /// Every pixel as a number, with the spare blocks.
    pub(crate) fn padded(&self) -> &[u32] {
        bytemuck::cast_slice(&self.0.colors)
    }

    pub(crate) fn stencil(&self) -> &Stencil {
        &self.0.stencil
    }
}
