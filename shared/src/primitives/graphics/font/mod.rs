//! The shapes of characters. They come from fonts that are built into the
//! program, or from a game's own file, so text looks the same everywhere.

mod arrows;
mod bitmap;
mod coverage;
mod file;
mod kerning;
mod own;
mod pen;
mod pixel;
mod standard;
mod wrap;

use std::fmt;
use std::hash::{Hash, Hasher};

use glam::Vec2;

use super::image::Image;
use crate::basics::color::Color;
use coverage::Coverage;
pub use pen::Pen;
pub use wrap::first_line;

/// The shapes that text is written in: one of those built in, or a file's.
///
/// ```
/// use shared::{Canvas, Color, Font, TextStyle, vec2};
///
/// const SCORE: TextStyle = TextStyle::new(8.0, Color::WHITE).font(Font::PIXEL_8);
///
/// Canvas::new(320, 180).draw_text("Score 120", vec2(4.0, 4.0), SCORE);
/// ```
#[derive(Clone, Copy)]
pub struct Font {
    id: usize,
    /// Behind `dyn`, a kind of font that a game never names is left out of its program.
    typeface: &'static dyn Typeface,
}

impl Font {
    /// Smooth letters of any size: Noto Sans Bold, and Unifont for what that lacks.
    pub const STANDARD: Self = Self::new(0, &standard::Standard);
    /// A pixel font of 5×8, for sizes 8, 16, 24 and so on.
    pub const PIXEL_8: Self = Self::new(1, &pixel::SMALL);
    /// A pixel font of 6×12, for sizes 12, 24, 36 and so on.
    pub const PIXEL_12: Self = Self::new(2, &pixel::MEDIUM);
    /// A pixel font of 8×16, with room for Chinese, for sizes 16, 32 and so on.
    pub const PIXEL_16: Self = Self::new(3, &pixel::LARGE);
    /// Loaded fonts are counted from here.
    const FIRST_LOADED_ID: usize = 4;

    const fn new(id: usize, typeface: &'static dyn Typeface) -> Self {
        Self { id, typeface }
    }

    /// From the top of one line to the top of the next.
    pub(crate) fn line_height(self, size: f32) -> f32 {
        self.typeface.line_height(size)
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Font {}

impl Hash for Font {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Font").field(&self.id).finish()
    }
}

/// What each kind of font can do. Lengths are in pixels.
trait Typeface: Sync + std::panic::RefUnwindSafe {
    /// How far the pen moves over a character.
    fn advance(&self, character: char, size: f32) -> f32;

    /// What is added to the gap between two characters. "AV" has less than none.
    fn kerning(&self, _left: char, _right: char, _size: f32) -> f32 {
        0.0
    }

    fn line_height(&self, size: f32) -> f32 {
        size
    }

    /// A character's shape. Its outline is the same shape, fatter all round.
    fn coverage(&self, character: char, size: f32, is_outline: bool) -> Coverage;
}

/// One character as a picture.
#[derive(Debug, Clone)]
pub struct Glyph {
    pub image: Image,
    /// From the pen, at the top of the line, to the picture's corner.
    pub offset: Vec2,
}

impl Glyph {
    /// Paints a character, or its outline.
    pub fn new(font: Font, character: char, size: f32, color: Color, is_outline: bool) -> Self {
        let coverage = if is_invisible(character) {
            Coverage::empty()
        } else {
            font.typeface.coverage(character, size, is_outline)
        };
        Self {
            image: coverage.to_image(color),
            offset: coverage.offset,
        }
    }
}

/// Characters that are instructions and have no shape. They come along unseen
/// with text that is pasted or read from a file.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{ad}' // A place where a word may be broken.
            | '\u{200b}'..='\u{200f}' // Spaces and joiners of no width.
            | '\u{2028}'..='\u{202e}' // Separators, and marks of direction.
            | '\u{2060}'..='\u{206f}' // More joiners and marks.
            | '\u{fe00}'..='\u{fe0f}' // A choice of style for the last character.
            | '\u{feff}' // The byte order mark at the start of a file.
        )
}
