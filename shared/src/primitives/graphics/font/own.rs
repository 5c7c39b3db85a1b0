//! A game's own font, smooth or as a pixel font. What it lacks comes from a
//! built-in font of the same kind.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use ab_glyph::{Font, FontRef, GlyphId};
use glam::Vec2;

use super::Typeface;
use super::coverage::Coverage;
use super::kerning::Kerning;
use super::pixel::{self, Bitmaps, BuiltIn, PixelFont};
use super::standard::Standard;

/// When this many characters or pairs are remembered, the list starts afresh.
const MAX_REMEMBERED: usize = 50_000;

/// Its lengths are shares of the height of a line.
pub struct OwnFont {
    font: FontRef<'static>,
    kerning: Option<Kerning>,
    advances: Memory<char, Option<f32>>,
    pairs: Memory<(char, char), f32>,
}

impl OwnFont {
    pub fn new(font: FontRef<'static>, kerning: Option<Kerning>) -> Self {
        Self {
            font,
            kerning,
            advances: Memory(Mutex::default()),
            pairs: Memory(Mutex::default()),
        }
    }

    /// The same font with no grey. `size` is the size of its *em*, which is what
    /// the makers of pixel fonts quote. A line is often a little taller.
    pub fn into_pixel_font(self, size: f32) -> PixelFont<OwnBitmaps> {
        let em = self.font.units_per_em().unwrap_or(1.0);
        let line = size * self.font.height_unscaled() / em;
        let fallback = if size < pixel::MEDIUM.size {
            pixel::SMALL
        } else {
            pixel::MEDIUM
        };
        PixelFont {
            size,
            line: line.round(),
            baseline: self.baseline(line),
            bitmaps: OwnBitmaps {
                own: self,
                line,
                fallback: fallback.bitmaps,
            },
        }
    }

    fn glyph(&self, character: char) -> Option<GlyphId> {
        // Glyph 0 is the box that a font shows for a character it does not have.
        Some(self.font.glyph_id(character)).filter(|id| id.0 != 0)
    }

    fn baseline(&self, line: f32) -> f32 {
        (line * self.share(self.font.ascent_unscaled())).round()
    }

    fn share(&self, font_units: f32) -> f32 {
        font_units / self.font.height_unscaled()
    }

    fn own_advance(&self, character: char) -> Option<f32> {
        self.advances.recall(character, || {
            Some(self.share(self.font.h_advance_unscaled(self.glyph(character)?)))
        })
    }

    fn own_kerning(&self, left: char, right: char) -> f32 {
        self.pairs.recall((left, right), || {
            self.share(match (self.glyph(left), self.glyph(right), &self.kerning) {
                (Some(left), Some(right), Some(kerning)) => kerning.between(left.0, right.0),
                (Some(left), Some(right), None) => self.font.kern_unscaled(left, right),
                _ => 0.0,
            })
        })
    }
}

impl Typeface for OwnFont {
    fn advance(&self, character: char, size: f32) -> f32 {
        let own = self.own_advance(character);
        own.map_or_else(|| Standard.advance(character, size), |share| share * size)
    }

    fn kerning(&self, left: char, right: char, size: f32) -> f32 {
        self.own_kerning(left, right) * size
    }

    fn coverage(&self, character: char, size: f32, is_outline: bool) -> Coverage {
        let baseline = self.baseline(size);
        let Some(id) = self.glyph(character) else {
            let mut shape = Standard.coverage(character, size, is_outline);
            shape.offset.y += baseline - Standard::baseline(size);
            return shape;
        };
        let shape = Coverage::of_glyph(&self.font, id, size, Vec2::Y * baseline);
        if is_outline {
            shape.outlined(size)
        } else {
            shape
        }
    }
}

pub struct OwnBitmaps {
    own: OwnFont,
    /// The height of a line, not rounded.
    line: f32,
    fallback: BuiltIn,
}

impl Bitmaps for OwnBitmaps {
    fn advance(&self, character: char) -> f32 {
        match self.own.own_advance(character) {
            Some(share) => (share * self.line).round(),
            None => self.fallback.advance(character),
        }
    }

    fn kerning(&self, left: char, right: char) -> f32 {
        (self.own.own_kerning(left, right) * self.line).round()
    }

    fn coverage(&self, character: char) -> Coverage {
        let Some(id) = self.own.glyph(character) else {
            return self.fallback.coverage(character);
        };
        // A stroke that lies across two pixels would vanish or be doubled, so
        // the glyph is nudged to where it fits the pixels best.
        let nudged = |x| Coverage::of_glyph(&self.own.font, id, self.line, Vec2::X * x);
        let shapes = [0.0, 0.25, -0.25, 0.5].into_iter().map(nudged);
        let best = shapes.min_by(|a, b| a.greyness().total_cmp(&b.greyness()));
        best.unwrap_or_else(Coverage::empty)
    }
}

/// Searching a font is slow, and text is measured every frame.
struct Memory<K, V>(Mutex<HashMap<K, V>>);

impl<K: Eq + Hash, V: Copy> Memory<K, V> {
    fn recall(&self, key: K, look_up: impl FnOnce() -> V) -> V {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() > MAX_REMEMBERED {
            known.clear();
        }
        *known.entry(key).or_insert_with(look_up)
    }
}
