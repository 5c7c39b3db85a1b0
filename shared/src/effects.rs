//! New pictures from old ones. Each visits every pixel, so make them while
//! loading and not while drawing.

use crate::{Color, Image};

impl Image {
    /// The mirror image: what faced right now faces left.
    pub fn flipped(&self) -> Self {
        let (width, height) = (self.width(), self.height());
        Self::from_fn(width, height, |x, y| self.pixel(width - 1 - x, y))
    }

    /// The same shape, filled with one colour.
    pub fn silhouette(&self, color: Color) -> Self {
        self.map(|pixel| color.with_alpha(pixel.a))
    }

    /// The picture with `change` applied to every pixel.
    pub fn map(&self, change: impl Fn(Color) -> Color) -> Self {
        Self::from_fn(self.width(), self.height(), |x, y| change(self.pixel(x, y)))
    }
}
