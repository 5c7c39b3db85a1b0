//! A shape with no colour yet: how much of each pixel it covers.

use glam::{Vec2, vec2};

use crate::basics::blend::to_byte;
use crate::basics::color::Color;
use crate::primitives::graphics::image::Image;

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
