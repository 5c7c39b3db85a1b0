//! The font that text has unless it asks for another: Noto Sans Bold, and
//! Unifont for what that lacks.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, ScaleFont};
use glam::Vec2;

use super::coverage::Coverage;
use super::{Typeface, arrows, bitmap};

static NOTO: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(ttf_noto_sans::BOLD).expect("the built-in font is valid")
});

pub struct Standard;

impl Standard {
    /// From the top of a line down to where its letters stand.
    pub fn baseline(size: f32) -> f32 {
        NOTO.as_scaled(size).ascent().round()
    }
}

impl Typeface for Standard {
    fn advance(&self, character: char, size: f32) -> f32 {
        thread_local! {
            /// Searching a font is slow, and text is measured every frame.
            static AT_SIZE_ONE: RefCell<HashMap<char, f32>> = RefCell::default();
        }
        let look_up = || match Source::of(character) {
            Source::Noto(id) => NOTO.as_scaled(1.0).h_advance(id),
            Source::Arrow(_) => arrows::ADVANCE,
            Source::Bitmap => bitmap::advance(character),
        };
        size * AT_SIZE_ONE.with_borrow_mut(|known| *known.entry(character).or_insert_with(look_up))
    }

    fn coverage(&self, character: char, size: f32, is_outline: bool) -> Coverage {
        let shape = match Source::of(character) {
            Source::Noto(id) => Coverage::of_glyph(&NOTO, id, size, Vec2::Y * Self::baseline(size)),
            Source::Arrow(direction) => arrows::coverage(direction, size),
            Source::Bitmap => bitmap::coverage(character, size),
        };
        if is_outline {
            shape.outlined(size)
        } else {
            shape
        }
    }
}

/// Where a character's shape comes from.
enum Source {
    Noto(GlyphId),
    Arrow(Vec2),
    Bitmap,
}

impl Source {
    fn of(character: char) -> Self {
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
