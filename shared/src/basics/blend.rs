//! Laying one colour over another.
//!
//! The formula is `source × alpha + backdrop × (1 − alpha)`. Its first half
//! does not depend on the backdrop, so an image works it out once, when it is
//! loaded, and keeps its pixels *premultiplied*.

use bytemuck::{Pod, Zeroable};

use super::color::Color;

/// How a picture is combined with what is behind it.
///
/// ```
/// use shared::{Blend, Canvas, Color, Image, ImageStyle, Vec2};
///
/// let mut canvas = Canvas::new(1, 1);
/// canvas.clear(Color::rgb(200, 100, 0));
/// let glow = Image::blank(1, 1, Color::rgb(100, 100, 100));
/// canvas.draw_image_with(&glow, Vec2::ZERO, ImageStyle::new().blended(Blend::Add));
/// assert_eq!(canvas.pixel(0, 0), Some(Color::rgb(255, 200, 100)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Blend {
    /// It covers what is behind, like paint.
    #[default]
    Normal,
    /// It makes it brighter, like light. Black changes nothing.
    Add,
    /// It makes it darker, like coloured glass. White changes nothing.
    Multiply,
}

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

    /// This colour combined with `backdrop` in any of the ways.
    pub fn onto(self, backdrop: Color, blend: Blend) -> Color {
        let Self(source) = self;
        match blend {
            Blend::Normal => self.over(backdrop),
            Blend::Add => each_channel(source, backdrop, u8::saturating_add),
            // Where either is transparent, the other is left as it is.
            Blend::Multiply => each_channel(source, backdrop, |front, back| {
                let darkened = scale(back, 255 - source.a + front);
                darkened.saturating_add(scale(front, 255 - backdrop.a))
            }),
        }
    }

    /// Each channel multiplied by the same channel of `tint`.
    pub fn tinted(self, tint: Self) -> Self {
        Self(each_channel(self.0, tint.0, scale))
    }

    /// The colour at a point among four: two rows of two. It is `across` 256ths
    /// of the way to the right, and `down` 256ths of the way down.
    #[inline]
    pub fn between(square: [[Self; 2]; 2], across: u8, down: u8) -> Self {
        // With a spare byte after each channel, one multiplication serves all four.
        const CHANNELS: u64 = 0x00ff_00ff_00ff_00ff;
        const HALVES: u64 = 0x0080_0080_0080_0080;
        let spread = |color: Self| {
            let bytes = u64::from(bytemuck::cast::<_, u32>(color));
            (bytes | bytes << 24) & CHANNELS
        };
        let mix = |from: u64, to: u64, share: u8| {
            let share = u64::from(share);
            (from * (256 - share) + to * share + HALVES) >> 8 & CHANNELS
        };
        let [top, bottom] = square.map(|[left, right]| mix(spread(left), spread(right), across));
        let mixed = mix(top, bottom, down);
        bytemuck::cast((mixed | mixed >> 24) as u32)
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

fn each_channel(one: Color, other: Color, combine: impl Fn(u8, u8) -> u8) -> Color {
    Color {
        r: combine(one.r, other.r),
        g: combine(one.g, other.g),
        b: combine(one.b, other.b),
        a: combine(one.a, other.a),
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
