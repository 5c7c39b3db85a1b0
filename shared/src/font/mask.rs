//! A shape with no colour yet: how much of each pixel it covers.

use glam::{Vec2, vec2};

use crate::blend::to_byte;
use crate::{Color, Image};

pub struct Mask {
    pub width: i32,
    pub height: i32,
    /// Where its corner goes, measured from the pen.
    pub offset: Vec2,
    coverage: Vec<f32>,
}

impl Mask {
    pub fn new(width: i32, height: i32, offset: Vec2) -> Self {
        Self {
            width,
            height,
            offset,
            coverage: vec![0.0; (width * height) as usize],
        }
    }

    pub fn get(&self, x: i32, y: i32) -> f32 {
        self.index(x, y).map_or(0.0, |index| self.coverage[index])
    }

    pub fn set(&mut self, x: i32, y: i32, coverage: f32) {
        if let Some(index) = self.index(x, y) {
            self.coverage[index] = coverage;
        }
    }

    /// The shape pushed out by `radius`, by stamping a disc on every pixel.
    pub fn swollen(&self, radius: f32) -> Self {
        let margin = radius.ceil() as i32;
        let offset = self.offset - margin as f32;
        let mut swollen = Self::new(self.width + 2 * margin, self.height + 2 * margin, offset);
        for (dx, dy) in points(2 * margin + 1, 2 * margin + 1) {
            let distance = (vec2(dx as f32, dy as f32) - margin as f32).length();
            let strength = (radius + 1.0 - distance).clamp(0.0, 1.0);
            for y in 0..self.height {
                let source = &self.coverage[(y * self.width) as usize..][..self.width as usize];
                let target = &mut swollen.coverage[((y + dy) * swollen.width + dx) as usize..];
                for (source, target) in source.iter().zip(target) {
                    *target = target.max(source * strength);
                }
            }
        }
        swollen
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
