//! Laying one pixel over another.

use shared::Color;

/// The formula just as it is written: source × alpha + backdrop × (1 − alpha).
pub fn with_floats(source: Color, backdrop: Color) -> Color {
    let alpha = f32::from(source.a) / 255.0;
    // `as u8` rounds down, so adding a half first rounds to the nearest.
    let mix = |source: u8, backdrop: u8| {
        (f32::from(source) * alpha + f32::from(backdrop) * (1.0 - alpha) + 0.5) as u8
    };
    Color::rgb(
        mix(source.r, backdrop.r),
        mix(source.g, backdrop.g),
        mix(source.b, backdrop.b),
    )
}

/// The half of the formula that can be done while loading: source × alpha.
pub fn premultiply(color: Color) -> Color {
    let Color { r, g, b, a } = color;
    Color::rgba(scale(r, a), scale(g, a), scale(b, a), a)
}

/// The other half, for a `source` that has been premultiplied.
pub fn with_integers(source: Color, backdrop: Color) -> Color {
    match source.a {
        0 => backdrop,
        255 => source,
        alpha => Color::rgb(
            source.r + scale(backdrop.r, 255 - alpha),
            source.g + scale(backdrop.g, 255 - alpha),
            source.b + scale(backdrop.b, 255 - alpha),
        ),
    }
}

/// `value × fraction / 255`, rounded to the nearest whole number.
fn scale(value: u8, fraction: u8) -> u8 {
    ((u16::from(value) * u16::from(fraction) + 127) / 255) as u8
}
