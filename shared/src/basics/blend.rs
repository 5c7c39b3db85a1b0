//! Laying one colour over another.
//!
//! The formula is `source × alpha + backdrop × (1 − alpha)`. Its first half
//! does not depend on the backdrop, so an image works it out once, when it is
//! loaded, and keeps its pixels *premultiplied*.

use bytemuck::{Pod, Zeroable};

use super::color::Color;

/// A colour whose red, green and blue have been multiplied by its alpha.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Premultiplied(Color);

impl Premultiplied {
    /// Does the first half of the formula.
    pub fn new(color: Color) -> Self {
        Self(color.with_alpha(255)).faded(color.a)
    }

    /// Does the second half: this colour, seen in front of `backdrop`.
    pub fn over(self, backdrop: Color) -> Color {
        let Self(source) = self;
        let showing = 255 - source.a;
        Color {
            r: source.r + scale(backdrop.r, showing),
            g: source.g + scale(backdrop.g, showing),
            b: source.b + scale(backdrop.b, showing),
            a: source.a + scale(backdrop.a, showing),
        }
    }

    /// The same colour, only `opacity` 255ths as solid.
    pub fn faded(self, opacity: u8) -> Self {
        let Color { r, g, b, a } = self.0;
        let fade = |channel| scale(channel, opacity);
        Self(Color::rgba(fade(r), fade(g), fade(b), fade(a)))
    }

    /// How much of the backdrop this colour hides.
    pub fn alpha(self) -> u8 {
        self.0.a
    }

    /// Undoes the multiplication, as nearly as rounding allows.
    pub fn straight(self) -> Color {
        let Color { r, g, b, a } = self.0;
        if a == 0 {
            return Color::TRANSPARENT;
        }
        let alpha = u16::from(a);
        let divide = |channel: u8| ((u16::from(channel) * 255 + alpha / 2) / alpha) as u8;
        Color::rgba(divide(r), divide(g), divide(b), a)
    }
}

/// `value × fraction / 255`, rounded to the nearest whole number.
fn scale(value: u8, fraction: u8) -> u8 {
    ((u16::from(value) * u16::from(fraction) + 127) / 255) as u8
}

/// Turns a share from 0 to 1 into one from 0 to 255.
pub fn to_byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}
