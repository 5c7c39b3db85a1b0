//! A picture that we draw ourselves, so that we can see where the time goes.

use shared::{Canvas, Color, Image, Vec2};

use crate::blend;

/// Some pixels side by side, and where in the picture the first of them is.
struct Strip {
    x: i32,
    y: i32,
    colors: Vec<Color>,
}

pub struct Sprite {
    size: Vec2,
    strips: Vec<Strip>,
}

impl Sprite {
    /// One strip for each row of the picture.
    pub fn new(image: &Image) -> Self {
        let strip = |y| Strip {
            x: 0,
            y: y as i32,
            colors: (0..image.width()).map(|x| image.pixel(x, y)).collect(),
        };
        Self {
            size: image.size(),
            strips: (0..image.height()).map(strip).collect(),
        }
    }

    pub fn premultiplied(mut self) -> Self {
        for color in self.strips.iter_mut().flat_map(|strip| &mut strip.colors) {
            *color = blend::premultiply(*color);
        }
        self
    }

    /// Cuts the transparent pixels off both ends of each strip.
    pub fn trimmed(mut self) -> Self {
        let is_clear = |color: &&Color| color.a == 0;
        for strip in &mut self.strips {
            let before = strip.colors.iter().take_while(is_clear).count();
            strip.colors.drain(..before);
            strip.x += before as i32;
            let after = strip.colors.iter().rev().take_while(is_clear).count();
            strip.colors.truncate(strip.colors.len() - after);
        }
        self.strips.retain(|strip| !strip.colors.is_empty());
        self
    }

    /// Replaces each pixel under the sprite with `blend(source, backdrop)`.
    pub fn draw(&self, canvas: &mut Canvas, center: Vec2, blend: impl Fn(Color, Color) -> Color) {
        let corner = (center - self.size / 2.0 + 0.5).floor().as_ivec2();
        let (width, height) = (canvas.width() as i32, canvas.height() as i32);
        let pixels = canvas.pixels();
        for strip in &self.strips {
            let (x, y) = (corner.x + strip.x, corner.y + strip.y);
            let (left, right) = (x.max(0), width.min(x + strip.colors.len() as i32));
            if left < right && (0..height).contains(&y) {
                let sources = &strip.colors[(left - x) as usize..(right - x) as usize];
                let targets = &mut pixels[(y * width + left) as usize..];
                for (source, target) in sources.iter().zip(targets) {
                    *target = blend(*source, *target);
                }
            }
        }
    }
}
