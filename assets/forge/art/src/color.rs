//! A colour, and the lighter and darker tones that go with it.

use std::fmt;

use crate::{lerp, palette};

/// An opaque sRGB colour. For translucency, see [`Art::faded`](crate::Art::faded).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color([u8; 3]);

impl Color {
    /// The colour written `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour at 0, `other` at 1.
    pub fn mix(self, other: Self, amount: f64) -> Self {
        Self(std::array::from_fn(|i| {
            lerp(self.0[i].into(), other.0[i].into(), amount).round() as u8
        }))
    }

    /// In sunlight: towards a warm white, by 0 to 1.
    pub fn light(self, amount: f64) -> Self {
        self.mix(palette::SUNLIGHT, amount)
    }

    /// In shadow, by 0 to 1. Shadows are tinted, since grey ones look dirty:
    /// warm colours turn towards crimson and cool ones towards deep teal.
    pub fn dark(self, amount: f64) -> Self {
        let [red, green, _] = self.0;
        let tint = if red > green { 0x8c2a3c } else { 0x0f4a5c };
        let filtered = Self(std::array::from_fn(|i| self.0[i].min(Self::hex(tint).0[i])));
        self.mix(filtered, amount)
    }

    /// The outline for a thing of this colour.
    pub fn ink(self) -> Self {
        self.dark(0.7).mix(palette::INK, 0.68)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
