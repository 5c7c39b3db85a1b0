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
