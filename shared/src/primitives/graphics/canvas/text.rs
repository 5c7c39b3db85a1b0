//! Writing on the canvas. Each character becomes a small picture the first
//! time it is needed, and is drawn like any other after that.

use std::collections::HashMap;
use std::iter::successors;

use glam::{Vec2, vec2};

use super::Canvas;
use crate::basics::color::Color;
use crate::basics::rect::Rect;
use crate::primitives::graphics::font::{self, Font, Glyph, Pen};

/// The largest text, in pixels.
const MAX_SIZE: f32 = 400.0;
/// When this many glyph pixels have been kept, the cache starts afresh.
const MAX_CACHED_PIXELS: u32 = 2_000_000;
/// What a glyph costs to keep besides its picture, counted in pixels.
const GLYPH_OVERHEAD: u32 = 64;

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
    font: Font,
    size: f32,
    color: Color,
    outline: Option<Color>,
    /// How much of a line lies to the left of its position.
    anchor: f32,
    /// The width at which a line breaks, if it ever does.
    wrap: Option<f32>,
}

impl TextStyle {
    /// Text whose lines are `size` pixels tall, placed by its top-left corner.
    pub const fn new(size: f32, color: Color) -> Self {
        Self {
            font: Font::STANDARD,
            size: size.max(1.0).min(MAX_SIZE).round(),
            color,
            outline: None,
            anchor: 0.0,
            wrap: None,
        }
    }

    /// The same style in another font. A pixel font is enlarged as many whole
    /// times as fit in the size, and is never made smaller.
    pub const fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// With lines no wider than `width`. They break between words, or between
    /// Chinese characters; a word that is too long for a line is cut.
    ///
    /// ```
    /// use shared::{Color, TextStyle};
    ///
    /// let speech = TextStyle::new(20.0, Color::WHITE).wrapped(100.0);
    /// let size = speech.measure("Take this lamp. The cave is dark.");
    /// assert!(size.x <= 100.0 && size.y > 20.0);
    /// ```
    pub const fn wrapped(self, width: f32) -> Self {
        Self {
            wrap: if width.is_nan() { None } else { Some(width) },
            ..self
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
        self.lines(text).fold(Vec2::ZERO, |room, line| {
            let width = self.pen().width(line);
            vec2(room.x.max(width), room.y + self.line_height())
        })
    }

    /// The lines that `text` is drawn as, after wrapping.
    pub fn lines(self, text: &str) -> impl Iterator<Item = &str> {
        text.lines().flat_map(move |paragraph| {
            let split = move |text| match self.wrap {
                Some(width) => font::first_line(text, self.pen(), width),
                None => (text, ""),
            };
            let next = move |&(_, rest): &(_, _)| (!str::is_empty(rest)).then(|| split(rest));
            successors(Some(split(paragraph)), next).map(|(line, _)| line)
        })
    }

    /// From the top of one line to the top of the next.
    pub fn line_height(self) -> f32 {
        self.font.line_height(self.size)
    }

    /// From the text's position to the top-left corner of one of its lines.
    fn start_of(self, row: usize, line: &str) -> Vec2 {
        let left = match self.anchor {
            0.0 => 0.0,
            anchor => -anchor * self.pen().width(line),
        };
        vec2(left, row as f32 * self.line_height())
    }

    fn pen(self) -> Pen {
        Pen::new(self.font, self.size)
    }
}

impl Canvas {
    /// Writes text, in Latin, Greek, Cyrillic or simplified Chinese.
    /// `\n` starts a new line, and `\t` moves on to the next tab stop.
    pub fn draw_text(&mut self, text: &str, position: Vec2, style: TextStyle) {
        // All the outlines go first, so that none covers its neighbour.
        if let Some(outline) = style.outline {
            for (row, line) in style.lines(text).enumerate() {
                let start = position + style.start_of(row, line);
                self.draw_glyphs(line, start, style.colored(outline), true);
            }
        }
        for (row, line) in style.lines(text).enumerate() {
            let start = position + style.start_of(row, line);
            self.draw_glyphs(line, start, style, false);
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

    fn draw_glyphs(&mut self, line: &str, start: Vec2, style: TextStyle, is_outline: bool) {
        let mut pen = style.pen();
        for character in line.chars() {
            let glyph = self.glyphs.get(GlyphKey {
                font: style.font,
                character,
                size: style.size as u32,
                // Text that fades would otherwise need new pictures every frame.
                color: style.color.with_alpha(255),
                is_outline,
            });
            let corner = start + vec2(pen.write(character), 0.0) + glyph.offset;
            match style.color.a {
                255 => self.draw_image(&glyph.image, corner),
                a => self.draw_image_faded(&glyph.image, corner, f32::from(a) / 255.0),
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    font: Font,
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
            let size = key.size as f32;
            let glyph = Glyph::new(key.font, key.character, size, key.color, key.is_outline);
            self.pixels += GLYPH_OVERHEAD + glyph.image.width() * glyph.image.height();
            glyph
        });
        glyph.clone()
    }
}
