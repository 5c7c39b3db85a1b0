//! Pictures in the old style: blank bitmaps, colour keys and strips of frames.

use crate::{Atlas, Color, Error, Folder, Image, Result};

impl Color {
    /// The usual colour key, because nobody paints with it.
    pub const MAGENTA: Self = Self::rgb(255, 0, 255);
}

impl Image {
    /// A picture of one colour.
    pub fn blank(width: u32, height: u32, color: Color) -> Self {
        Self::from_fn(width, height, |_, _| color)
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
}

impl Atlas {
    /// Cuts a picture into `count` frames of equal height, from the top down.
    pub fn from_strip(strip: &Image, count: u32) -> Result<Self> {
        if count == 0 || !strip.height().is_multiple_of(count) {
            return Err(Error::new(format!(
                "a strip {} px high cannot be cut into {count} equal frames",
                strip.height()
            )));
        }
        let (width, height) = (strip.width(), strip.height() / count);
        let frame =
            |index| Image::from_fn(width, height, |x, y| strip.pixel(x, index * height + y));
        Self::new((0..count).map(frame).collect())
    }

    /// Loads a strip of `count` frames, in which magenta is transparent.
    pub fn load_strip(folder: &Folder, name: &str, count: u32) -> Result<Self> {
        let strip = Image::load(folder, name)?.keyed(Color::MAGENTA);
        Self::from_strip(&strip, count).map_err(|problem| folder.error(name, problem))
    }
}
