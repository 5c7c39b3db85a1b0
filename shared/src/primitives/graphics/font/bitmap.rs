//! Chinese and symbols, from a font of 16-pixel bitmaps smoothed to any size.

use std::convert::Infallible;

use embedded_graphics_core::Pixel;
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Point, Size};
use glam::{FloatExt, Vec2, vec2};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::coverage::{Coverage, points};

#[cfg(any(not(target_arch = "wasm32"), feature = "shipped"))]
pub static UNIFONT: FontRenderer = FontRenderer::new::<fonts::u8g2_font_unifont_t_gb2312>();
/// No lesson shows Chinese, which would add 200 KB to each download from the book's site.
#[cfg(all(target_arch = "wasm32", not(feature = "shipped")))]
pub static UNIFONT: FontRenderer = FontRenderer::new::<fonts::u8g2_font_unifont_t_symbols>();

const CELL: i32 = 16;
const BASELINE: i32 = 14;
/// The height of a line in the font's own pixels, with room above and below.
const LINE: f32 = 20.0;

/// How far the pen moves, as a share of the line's height.
pub fn advance(character: char) -> f32 {
    bitmap(character).1 / LINE
}

pub fn coverage(character: char, size: f32) -> Coverage {
    let (bitmap, _) = bitmap(character);
    let scale = size / LINE;
    let side = ((CELL + 2) as f32 * scale).ceil() as i32;
    let mut coverage = Coverage::new(side, side, vec2(-scale, scale).round());
    for (x, y) in points(side, side) {
        let source = (vec2(x as f32, y as f32) + 0.5) / scale - 1.5;
        // Cutting the blurred bitmap low gives round, bold strokes.
        let ink = (sample(&bitmap, source) - 0.3) * scale.max(1.5) + 0.4;
        coverage.set(x, y, ink.clamp(0.0, 1.0));
    }
    coverage
}

/// The value between four pixels, each weighted by how near it is.
fn sample(bitmap: &Coverage, point: Vec2) -> f32 {
    let (corner, share) = (point.floor().as_ivec2(), point - point.floor());
    let row = |y| {
        bitmap
            .get(corner.x, y)
            .lerp(bitmap.get(corner.x + 1, y), share.x)
    };
    row(corner.y).lerp(row(corner.y + 1), share.y)
}

/// A character's pixels and its advance. One that no font has shows as a box.
fn bitmap(character: char) -> (Coverage, f32) {
    let mut coverage = Coverage::new(CELL, CELL, Vec2::ZERO);
    let mut render = |character: char| {
        let (pen, ink) = (
            Point::new(0, BASELINE),
            FontColor::Transparent(BinaryColor::On),
        );
        UNIFONT.render(
            character,
            pen,
            VerticalPosition::Baseline,
            ink,
            &mut coverage,
        )
    };
    let drawn = render(character).or_else(|_| render('□'));
    (coverage, drawn.map_or(0.0, |drawn| drawn.advance.x as f32))
}

impl DrawTarget for Coverage {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(point, _) in pixels {
            self.set(point.x, point.y, 1.0);
        }
        Ok(())
    }
}

impl OriginDimensions for Coverage {
    fn size(&self) -> Size {
        Size::new(self.width as u32, self.height as u32)
    }
}
