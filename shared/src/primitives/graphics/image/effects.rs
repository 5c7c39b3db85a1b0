//! New pictures from old ones. Each visits every pixel, so make them while
//! loading and not while drawing.

use super::Image;
use crate::basics::color::Color;

impl Image {
    /// The mirror image: what faced right now faces left.
    pub fn flipped(&self) -> Self {
        let width = self.width().max(1) as usize;
        Self::build(self.width(), self.height(), |pixels| {
            for (y, row) in pixels.chunks_mut(width).enumerate() {
                row.copy_from_slice(self.row(y));
                row.reverse();
            }
        })
    }

    /// A copy of a rectangle, which must lie inside the picture.
    pub(crate) fn cut(&self, left: u32, top: u32, width: u32, height: u32) -> Self {
        Self::build(width, height, |pixels| {
            for (y, row) in pixels.chunks_mut(width.max(1) as usize).enumerate() {
                row.copy_from_slice(&self.row(top as usize + y)[left as usize..][..row.len()]);
            }
        })
    }

    /// The same shape, filled with one colour.
    pub fn silhouette(&self, color: Color) -> Self {
        self.map(|pixel| color.with_alpha(pixel.a))
    }

    /// The same picture, transparent wherever it was exactly `key`.
    pub fn keyed(&self, key: Color) -> Self {
        self.map(|color| {
            if color == key {
                Color::TRANSPARENT
            } else {
                color
            }
        })
    }

    /// The picture with `change` applied to every pixel.
    pub fn map(&self, change: impl Fn(Color) -> Color) -> Self {
        let colors: Vec<Color> = self.to_pixels().into_iter().map(change).collect();
        Self::new(self.width(), self.height(), &colors)
    }
}
