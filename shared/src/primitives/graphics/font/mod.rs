//! The shapes of characters. Both fonts are built into the program, so text
//! looks the same everywhere: Noto Sans Bold, and Unifont for what that lacks.

mod arrows;
mod bitmap;
mod coverage;

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, ScaleFont};
use glam::{Vec2, vec2};

use super::image::Image;
use crate::basics::color::Color;
use coverage::Coverage;

static NOTO: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(ttf_noto_sans::BOLD).expect("the built-in font is valid")
});

/// How far apart the tab stops are, as a multiple of the line's height.
const TAB_STOPS: f32 = 2.0;

/// One character as a picture.
#[derive(Debug, Clone)]
pub struct Glyph {
    pub image: Image,
    /// From the pen, at the top of the line, to the picture's corner.
    pub offset: Vec2,
    /// How far the pen then moves.
    pub advance: f32,
}

impl Glyph {
    /// Paints a character. An outline is the same shape, fatter all round.
    pub fn new(character: char, size: f32, color: Color, is_outline: bool) -> Self {
        let mut coverage = match Source::of(character) {
            Source::Noto(id) => noto_coverage(id, size),
            Source::Arrow(direction) => arrows::coverage(direction, size),
            Source::Bitmap => bitmap::coverage(character, size),
            Source::Invisible => Coverage::new(0, 0, Vec2::ZERO),
        };
        if is_outline {
            coverage = coverage.grown((size / 14.0).clamp(1.5, 6.0));
        }
        Self {
            image: coverage.to_image(color),
            offset: coverage.offset,
            advance: advance(character, size),
        }
    }
}

/// The width of one line of text.
pub fn width(line: &str, size: f32) -> f32 {
    line.chars().fold(0.0, |pen, character| {
        move_pen(pen, character, advance(character, size), size)
    })
}

/// How far along its line the pen is after one more character.
pub fn move_pen(pen: f32, character: char, advance: f32, size: f32) -> f32 {
    let gap = TAB_STOPS * size;
    match character {
        '\t' => ((pen / gap).floor() + 1.0) * gap,
        _ => pen + advance,
    }
}

fn advance(character: char, size: f32) -> f32 {
    thread_local! {
        /// Searching a font is slow, and text is measured every frame.
        static AT_SIZE_ONE: RefCell<HashMap<char, f32>> = RefCell::default();
    }
    let look_up = || match Source::of(character) {
        Source::Noto(id) => NOTO.as_scaled(1.0).h_advance(id),
        Source::Arrow(_) => arrows::ADVANCE,
        Source::Bitmap => bitmap::advance(character),
        Source::Invisible => 0.0,
    };
    size * AT_SIZE_ONE.with_borrow_mut(|known| *known.entry(character).or_insert_with(look_up))
}

/// Where a character's shape comes from.
enum Source {
    Noto(GlyphId),
    Arrow(Vec2),
    Bitmap,
    Invisible,
}

impl Source {
    fn of(character: char) -> Self {
        if is_invisible(character) {
            return Self::Invisible;
        }
        if let Some(direction) = arrows::direction(character) {
            return Self::Arrow(direction);
        }
        match NOTO.glyph_id(character) {
            // Glyph 0 is the box that a font shows for a character it does not have.
            GlyphId(0) => Self::Bitmap,
            id => Self::Noto(id),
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

fn noto_coverage(id: GlyphId, size: f32) -> Coverage {
    let baseline = NOTO.as_scaled(size).ascent().round();
    let Some(outline) = NOTO.outline_glyph(id.with_scale_and_position(size, (0.0, baseline)))
    else {
        return Coverage::new(0, 0, Vec2::ZERO);
    };
    let bounds = outline.px_bounds();
    let offset = vec2(bounds.min.x, bounds.min.y);
    let mut coverage = Coverage::new(bounds.width() as i32, bounds.height() as i32, offset);
    outline.draw(|x, y, ink| coverage.set(x as i32, y as i32, ink));
    coverage
}

/// What `lib.rs` makes public.
pub mod exports {}
