//! A shape with no colour yet: how much of each pixel it covers.

use ab_glyph::{Font, FontRef, GlyphId};
use glam::{Vec2, vec2};

use crate::basics::blend::to_byte;
use crate::basics::color::Color;
use crate::primitives::graphics::image::Image;

/// A glyph this many lines tall or wide comes from a damaged font.
const MAX_GLYPH_LINES: f32 = 8.0;

pub struct Coverage {
    pub width: i32,
    pub height: i32,
    /// Where its corner goes, measured from the pen.
    pub offset: Vec2,
    values: Vec<f32>,
}

impl Coverage {
    pub fn new(width: i32, height: i32, offset: Vec2) -> Self {
        Self {
            width,
            height,
            offset,
            values: vec![0.0; (width * height) as usize],
        }
    }

    pub fn empty() -> Self {
        Self::new(0, 0, Vec2::ZERO)
    }

    /// A glyph of a TTF or OTF, written by a pen that is on the baseline.
    pub fn of_glyph(font: &FontRef, id: GlyphId, size: f32, pen: Vec2) -> Self {
        let glyph = id.with_scale_and_position(size, (pen.x, pen.y));
        let Some(outline) = font.outline_glyph(glyph) else {
            return Self::empty();
        };
        let bounds = outline.px_bounds();
        if bounds.width().max(bounds.height()) > MAX_GLYPH_LINES * size {
            return Self::empty();
        }
        let offset = vec2(bounds.min.x, bounds.min.y);
        let mut coverage = Self::new(bounds.width() as i32, bounds.height() as i32, offset);
        outline.draw(|x, y, ink| coverage.set(x as i32, y as i32, ink));
        coverage
    }

    pub fn get(&self, x: i32, y: i32) -> f32 {
        self.index(x, y).map_or(0.0, |index| self.values[index])
    }

    pub fn set(&mut self, x: i32, y: i32, coverage: f32) {
        if let Some(index) = self.index(x, y) {
            self.values[index] = coverage;
        }
    }

    /// The shape pushed out by `radius`, by stamping a disc on every pixel.
    pub fn grown(&self, radius: f32) -> Self {
        let margin = radius.ceil() as i32;
        let offset = self.offset - margin as f32;
        let mut grown = Self::new(self.width + 2 * margin, self.height + 2 * margin, offset);
        for (dx, dy) in points(2 * margin + 1, 2 * margin + 1) {
            let distance = (vec2(dx as f32, dy as f32) - margin as f32).length();
            let strength = (radius + 1.0 - distance).clamp(0.0, 1.0);
            for y in 0..self.height {
                let source = &self.values[(y * self.width) as usize..][..self.width as usize];
                let target = &mut grown.values[((y + dy) * grown.width + dx) as usize..];
                for (source, target) in source.iter().zip(target) {
                    *target = target.max(source * strength);
                }
            }
        }
        grown
    }

    /// The shape with the smooth outline that suits text of this size.
    pub fn outlined(&self, size: f32) -> Self {
        self.grown((size / 14.0).clamp(1.5, 6.0))
    }

    /// How far the shape is from having only full and empty pixels.
    pub fn greyness(&self) -> f32 {
        self.values.iter().map(|ink| ink * (1.0 - ink)).sum()
    }

    /// The shape with no grey, and each pixel made into a square of `scale`.
    pub fn blocky(&self, scale: i32) -> Self {
        let offset = self.offset * scale as f32;
        let mut blocky = Self::new(self.width * scale, self.height * scale, offset);
        for (x, y) in points(blocky.width, blocky.height) {
            blocky.set(x, y, f32::from(self.get(x / scale, y / scale) >= 0.5));
        }
        blocky
    }

    pub fn to_image(&self, color: Color) -> Image {
        Image::from_fn(self.width as u32, self.height as u32, |x, y| {
            color.with_alpha(to_byte(self.get(x as i32, y as i32)))
        })
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| (y * self.width + x) as usize)
    }
}

/// Every (x, y) in a grid.
pub fn points(width: i32, height: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}
