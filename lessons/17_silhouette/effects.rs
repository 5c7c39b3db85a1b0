//! Each effect is the same three steps: copy the pixels out, change them, and
//! make a new picture.

use shared::{Atlas, Color, Image};

/// Every frame under every effect, made ahead of time.
pub struct Variants {
    pub flipped: Atlas,
    pub white: Atlas,
}

impl Variants {
    pub fn new(atlas: &Atlas) -> Self {
        Self {
            flipped: atlas.map(flip),
            white: atlas.map(silhouette),
        }
    }
}

pub fn flip(image: &Image) -> Image {
    let mut pixels = image.to_pixels();
    for row in pixels.chunks_mut(image.width() as usize) {
        row.reverse();
    }
    Image::new(image.width(), image.height(), &pixels)
}

pub fn silhouette(image: &Image) -> Image {
    let mut pixels = image.to_pixels();
    for pixel in &mut pixels {
        // Keeping the alpha keeps the shape, and its soft edge.
        *pixel = Color::WHITE.with_alpha(pixel.a);
    }
    Image::new(image.width(), image.height(), &pixels)
}
