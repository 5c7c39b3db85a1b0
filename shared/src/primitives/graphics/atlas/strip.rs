//! Cutting one picture into frames.

use std::cmp::Ordering;
use std::iter::zip;

use super::Atlas;
use crate::basics::color::Color;
use crate::basics::error::{Error, Result};
use crate::primitives::folder::Folder;
use crate::primitives::graphics::image::Image;

/// A frame this many times as wide as it is high may be a sliver of several.
const SLIVER_RATIO: u32 = 8;
const SIDE_BY_SIDE: &str = "its frames seem to lie side by side: load it with `Atlas::load_row` \
                            (if they do lie one above another, use `Atlas::from_strip`)";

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
        let frame = |index| strip.cut(0, index * height, width, height);
        Self::new((0..count).map(frame).collect())
    }

    /// Cuts a picture into `count` frames of equal width, from left to right.
    pub fn from_row(row: &Image, count: u32) -> Result<Self> {
        if count == 0 || !row.width().is_multiple_of(count) {
            return Err(Error::new(format!(
                "a row {} px wide cannot be cut into {count} equal frames",
                row.width()
            )));
        }
        let (width, height) = (row.width() / count, row.height());
        let frame = |index| row.cut(index * width, 0, width, height);
        Self::new((0..count).map(frame).collect())
    }

    /// Loads `count` frames that lie one above another. Magenta is transparent.
    pub fn load_strip(folder: &Folder, name: &str, count: u32) -> Result<Self> {
        let strip = Image::load(folder, name)?.keyed(Color::MAGENTA);
        if seems_a_row(&strip, count) {
            return Err(folder.error(name, SIDE_BY_SIDE));
        }
        Self::from_strip(&strip, count).map_err(|problem| folder.error(name, problem))
    }

    /// Loads `count` frames that lie side by side. Magenta is transparent.
    pub fn load_row(folder: &Folder, name: &str, count: u32) -> Result<Self> {
        let row = Image::load(folder, name)?.keyed(Color::MAGENTA);
        Self::from_row(&row, count).map_err(|problem| folder.error(name, problem))
    }
}

/// Whether a picture's frames seem to lie side by side. Its shape cannot tell,
/// since a stack of two wide buttons is wide too. But the frames of one
/// animation have much the same outline, and slivers do not.
fn seems_a_row(picture: &Image, count: u32) -> bool {
    if count < 2 || picture.width() <= picture.height() {
        return false;
    }
    let Ok(across) = Atlas::from_row(picture, count) else {
        return false;
    };
    let Ok(down) = Atlas::from_strip(picture, count) else {
        return true;
    };
    let outline = |old: Color, new: Color| (old.a == 0) != (new.a == 0);
    let color = |old: Color, new: Color| old != new;
    match changes(&across, outline).cmp(&changes(&down, outline)) {
        Ordering::Less => true,
        Ordering::Greater => false,
        // Solid frames have no outline. But they are usually square, and never very thin.
        Ordering::Equal => {
            let is_thin = picture.width() >= SLIVER_RATIO * (picture.height() / count);
            picture.width() / count == picture.height()
                || (is_thin && changes(&across, color) < changes(&down, color))
        }
    }
}

/// How many pixels differ from each frame to the next.
fn changes(atlas: &Atlas, differ: impl Fn(Color, Color) -> bool) -> usize {
    let in_pair = |pair: &[Image]| {
        let pixels = zip(pair[0].to_pixels(), pair[1].to_pixels());
        pixels.filter(|&(old, new)| differ(old, new)).count()
    };
    atlas.frames().windows(2).map(in_pair).sum()
}
