//! Colours, as four bytes.

use bytemuck::{Pod, Zeroable};

/// Red, green, blue and alpha, each from 0 to 255, in that order in memory.
///
/// ```
/// use shared::Color;
///
/// assert_eq!(Color::hex(0xff8000), Color::rgb(255, 128, 0));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C, align(4))]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Alpha: 0 is invisible, 255 hides what is behind.
    pub a: u8,
}

impl Color {
    /// No colour at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);
    /// Pure black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Pure white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// The workbook's dark: outlines, and plain backgrounds.
    pub const INK: Self = Self::hex(0x262338);
    /// The workbook's light: text and paper.
    pub const CREAM: Self = Self::hex(0xfff4dc);
    /// The workbook's red.
    pub const RED: Self = Self::hex(0xee5a52);
    /// The workbook's yellow.
    pub const YELLOW: Self = Self::hex(0xffcb47);
    /// The workbook's green.
    pub const GREEN: Self = Self::hex(0x6fcf6a);
    /// The workbook's blue.
    pub const BLUE: Self = Self::hex(0x4aa8e8);
    /// The usual colour key, because nobody paints with it.
    pub const MAGENTA: Self = Self::rgb(255, 0, 255);

    /// A colour that may be see-through.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::rgba(r, g, b, 255)
    }

    /// An opaque colour written as paint programs show it: `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// The same colour with another alpha.
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// The colour `amount` (0 to 1) of the way from this one to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let mix = |from: u8, to: u8| {
            (f32::from(from) * (1.0 - amount) + f32::from(to) * amount + 0.5) as u8
        };
        Self {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
            a: mix(self.a, other.a),
        }
    }
}
