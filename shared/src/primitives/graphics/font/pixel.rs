//! Pixel fonts. Each pixel is ink or nothing, and larger text is made of larger
//! squares, so the letters are never blurred.

use std::cell::RefCell;
use std::collections::HashMap;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::Point;
use glam::vec2;
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::Typeface;
use super::bitmap::UNIFONT;
use super::coverage::Coverage;

/// The "fixed" fonts of the X Window System, which are in the public domain, and
/// then Unifont. A character comes from the first that has it.
static SHEETS: [&FontRenderer; 6] = [
    &FontRenderer::new::<fonts::u8g2_font_5x7_tf>(),
    &FontRenderer::new::<fonts::u8g2_font_5x7_t_cyrillic>(),
    &FontRenderer::new::<fonts::u8g2_font_6x12_te>(),
    &FontRenderer::new::<fonts::u8g2_font_6x12_t_cyrillic>(),
    &FontRenderer::new::<fonts::u8g2_font_6x12_t_symbols>(),
    &UNIFONT,
];

pub const SMALL: PixelFont<BuiltIn> = PixelFont::built_in(0, 8, 7);
pub const MEDIUM: PixelFont<BuiltIn> = PixelFont::built_in(2, 12, 10);
pub const LARGE: PixelFont<BuiltIn> = PixelFont::built_in(5, 16, 14);

/// The characters of a pixel font at their smallest. Lengths are whole pixels.
pub trait Bitmaps: Sync + std::panic::RefUnwindSafe {
    fn advance(&self, character: char) -> f32;

    fn kerning(&self, _left: char, _right: char) -> f32 {
        0.0
    }

    /// A character's shape, measured from a pen on the baseline.
    fn coverage(&self, character: char) -> Coverage;
}

pub struct PixelFont<B> {
    pub bitmaps: B,
    /// The size of text at which a pixel of the font is a pixel of the canvas.
    pub size: f32,
    /// The height of a line at that size.
    pub line: f32,
    /// From the top of that line down to where the letters stand.
    pub baseline: f32,
}

impl PixelFont<BuiltIn> {
    const fn built_in(first_sheet: usize, line: u8, baseline: u8) -> Self {
        Self {
            bitmaps: BuiltIn { first_sheet },
            size: line as f32,
            line: line as f32,
            baseline: baseline as f32,
        }
    }
}

impl<B> PixelFont<B> {
    fn scale(&self, size: f32) -> f32 {
        (size / self.size).floor().max(1.0)
    }
}

impl<B: Bitmaps> Typeface for PixelFont<B> {
    fn advance(&self, character: char, size: f32) -> f32 {
        self.bitmaps.advance(character) * self.scale(size)
    }

    fn kerning(&self, left: char, right: char, size: f32) -> f32 {
        self.bitmaps.kerning(left, right) * self.scale(size)
    }

    fn line_height(&self, size: f32) -> f32 {
        size.max(self.line * self.scale(size))
    }

    fn coverage(&self, character: char, size: f32, is_outline: bool) -> Coverage {
        let mut shape = self.bitmaps.coverage(character).blocky(1);
        if is_outline {
            // One pixel all round, and in the corners too.
            shape = shape.grown(1.0);
        }
        let scale = self.scale(size);
        let spare = self.line_height(size) - self.line * scale;
        let mut shape = shape.blocky(scale as i32);
        shape.offset.y += self.baseline * scale + (spare / 2.0).floor();
        shape
    }
}

/// The characters in `SHEETS`, from one of them onwards.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BuiltIn {
    first_sheet: usize,
}

impl BuiltIn {
    /// Draws a character, and returns its advance. One that no sheet has is a box.
    fn render(self, character: char, pen: Point, target: &mut Coverage) -> f32 {
        let ink = FontColor::Transparent(BinaryColor::On);
        let drawn = [character, '□'].into_iter().find_map(|character| {
            SHEETS[self.first_sheet..].iter().find_map(|sheet| {
                let drawn = sheet.render(character, pen, VerticalPosition::Baseline, ink, target);
                drawn.ok()
            })
        });
        drawn.map_or(0.0, |drawn| drawn.advance.x as f32)
    }
}

impl Bitmaps for BuiltIn {
    fn advance(&self, character: char) -> f32 {
        thread_local! {
            /// Searching a font is slow, and text is measured every frame.
            static KNOWN: RefCell<HashMap<(BuiltIn, char), f32>> = RefCell::default();
        }
        let look_up = || self.render(character, Point::zero(), &mut Coverage::empty());
        KNOWN.with_borrow_mut(|known| *known.entry((*self, character)).or_insert_with(look_up))
    }

    fn coverage(&self, character: char) -> Coverage {
        // Unifont is the tallest: 14 rows above the baseline, and 2 below.
        let mut coverage = Coverage::new(self.advance(character) as i32, 16, vec2(0.0, -14.0));
        self.render(character, Point::new(0, 14), &mut coverage);
        coverage
    }
}
