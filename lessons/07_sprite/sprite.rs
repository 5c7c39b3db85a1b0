//! Drawing a picture by hand: clip it to the canvas, then go row by row.

use std::ops::Range;

use shared::{Canvas, Color, Folder, Image, Result, Vec2};

#[derive(Clone, Copy)]
pub enum Method {
    Copy,
    Swapped,
    Blend,
}

impl Method {
    pub fn name(self) -> &'static str {
        match self {
            Self::Copy => "copied",
            Self::Swapped => "swapped",
            Self::Blend => "blended",
        }
    }

    pub fn next(self) -> Self {
        match self {
            Self::Copy => Self::Swapped,
            Self::Swapped => Self::Blend,
            Self::Blend => Self::Copy,
        }
    }
}

pub struct Sprite {
    width: i32,
    height: i32,
    /// Row after row from the top, just like the canvas.
    pixels: Vec<Color>,
}

impl Sprite {
    pub fn load(folder: &Folder, name: &str) -> Result<Self> {
        let image = Image::load(folder, name)?;
        Ok(Self {
            width: image.width() as i32,
            height: image.height() as i32,
            pixels: image.to_pixels(),
        })
    }

    /// Draws the sprite with its top-left corner at `position`.
    pub fn draw(&self, canvas: &mut Canvas, position: Vec2, method: Method) {
        let (x, y) = (position.x as i32, position.y as i32);
        let canvas_width = canvas.width() as i32;
        let columns = clip(x, self.width, canvas_width);
        let rows = clip(y, self.height, canvas.height() as i32);
        if columns.is_empty() {
            return;
        }

        for row in rows {
            let from = ((row - y) * self.width + (columns.start - x)) as usize;
            let to = (row * canvas_width + columns.start) as usize;
            let source = &self.pixels[from..from + columns.len()];
            let target = &mut canvas.pixels()[to..to + columns.len()];
            draw_row(source, target, method);
        }
    }
}

/// Of `length` pixels that begin at `start`, those between 0 and `limit`.
fn clip(start: i32, length: i32, limit: i32) -> Range<i32> {
    start.max(0)..start.saturating_add(length).min(limit)
}

fn draw_row(source: &[Color], target: &mut [Color], method: Method) {
    match method {
        Method::Copy => target.copy_from_slice(source),
        Method::Swapped => {
            for (color, pixel) in source.iter().zip(target) {
                *pixel = blend(Color::rgba(color.b, color.g, color.r, color.a), *pixel);
            }
        }
        Method::Blend => {
            for (color, pixel) in source.iter().zip(target) {
                *pixel = blend(*color, *pixel);
            }
        }
    }
}

/// `source` in front of `backdrop`: each counts for as much as alpha says.
pub fn blend(source: Color, backdrop: Color) -> Color {
    let alpha = f32::from(source.a) / 255.0;
    let mix = |front: u8, back: u8| {
        (f32::from(front) * alpha + f32::from(back) * (1.0 - alpha)).round() as u8
    };
    Color::rgb(
        mix(source.r, backdrop.r),
        mix(source.g, backdrop.g),
        mix(source.b, backdrop.b),
    )
}
