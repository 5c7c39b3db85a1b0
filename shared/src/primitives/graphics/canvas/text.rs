//! Writing on the canvas. Each character becomes a small picture the first
//! time it is needed, and is drawn like any other after that.

use std::collections::HashMap;

use glam::{Vec2, vec2};

use super::Canvas;
use crate::basics::color::Color;
use crate::basics::rect::Rect;
use crate::primitives::graphics::font::{self, Glyph};

/// The largest text, in pixels.
const MAX_SIZE: f32 = 400.0;
/// When this many glyph pixels have been kept, the cache starts afresh.
const MAX_CACHED_PIXELS: u32 = 2_000_000;

/// How text looks, and which part of it sits at the position given.
///
/// ```
/// use shared::{Canvas, Color, TextStyle, vec2};
///
/// const TITLE: TextStyle = TextStyle::new(48.0, Color::CREAM)
///     .centered()
///     .outlined(Color::INK);
///
/// Canvas::new(400, 100).draw_text("Hello, 你好", vec2(200.0, 20.0), TITLE);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TextStyle {
    size: f32,
    color: Color,
    outline: Option<Color>,
    /// How much of a line lies to the left of its position.
    anchor: f32,
}

impl TextStyle {
    /// Text whose lines are `size` pixels tall, placed by its top-left corner.
    pub const fn new(size: f32, color: Color) -> Self {
        Self {
            size: size.max(1.0).min(MAX_SIZE).round(),
            color,
            outline: None,
            anchor: 0.0,
        }
    }

    /// Placed by the middle of its top edge.
    pub const fn centered(self) -> Self {
        Self {
            anchor: 0.5,
            ..self
        }
    }

    /// Placed by its top-right corner.
    pub const fn right_aligned(self) -> Self {
        Self {
            anchor: 1.0,
            ..self
        }
    }

    /// With a border, so that it can be read on any background.
    pub const fn outlined(self, color: Color) -> Self {
        Self {
            outline: Some(color),
            ..self
        }
    }

    /// The same style in another colour.
    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The room that `text` takes in this style.
    pub fn measure(self, text: &str) -> Vec2 {
        let widths = text.lines().map(|line| font::width(line, self.size));
        let height = text.lines().count() as f32 * self.size;
        vec2(widths.fold(0.0, f32::max), height)
    }
}

impl Canvas {
    /// Writes text, in Latin, Greek, Cyrillic or simplified Chinese.
    /// `\n` starts a new line, and `\t` moves on to the next tab stop.
    pub fn draw_text(&mut self, text: &str, position: Vec2, style: TextStyle) {
        for (row, line) in text.lines().enumerate() {
            let left = -style.anchor * font::width(line, style.size);
            let start = position + vec2(left, row as f32 * style.size);
            // All the outlines go first, so that none covers its neighbour.
            if let Some(outline) = style.outline {
                self.draw_glyphs(line, start, style.size, outline, true);
            }
            self.draw_glyphs(line, start, style.size, style.color, false);
        }
    }

    /// Writes the game's controls in a strip at the bottom of the canvas.
    pub fn draw_controls(&mut self, text: &str) {
        const STYLE: TextStyle = TextStyle::new(22.0, Color::CREAM).centered();
        let size = STYLE.measure(text);
        let top = vec2(self.size().x / 2.0, self.size().y - size.y - 12.0);
        let strip = Rect::centered(top + vec2(0.0, size.y / 2.0), size + vec2(28.0, 8.0));
        self.fill_rounded_rect(strip, 15.0, Color::INK.with_alpha(200));
        self.draw_text(text, top, STYLE);
    }

    fn draw_glyphs(&mut self, line: &str, start: Vec2, size: f32, color: Color, is_outline: bool) {
        let mut pen = 0.0;
        for character in line.chars() {
            let glyph = self.glyphs.get(GlyphKey {
                character,
                size: size as u32,
                // Text that fades would otherwise need new pictures every frame.
                color: color.with_alpha(255),
                is_outline,
            });
            let corner = start + vec2(pen, 0.0) + glyph.offset;
            match color.a {
                255 => self.draw_image(&glyph.image, corner),
                a => self.draw_image_faded(&glyph.image, corner, f32::from(a) / 255.0),
            }
            pen = font::move_pen(pen, character, glyph.advance, size);
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    character: char,
    size: u32,
    color: Color,
    is_outline: bool,
}

#[derive(Debug, Default)]
pub(super) struct GlyphCache {
    glyphs: HashMap<GlyphKey, Glyph>,
    pixels: u32,
}

impl GlyphCache {
    fn get(&mut self, key: GlyphKey) -> Glyph {
        if self.pixels > MAX_CACHED_PIXELS {
            *self = Self::default();
        }
        let glyph = self.glyphs.entry(key).or_insert_with(|| {
            self.pixels += key.size * key.size;
            Glyph::new(key.character, key.size as f32, key.color, key.is_outline)
        });
        glyph.clone()
    }
}
