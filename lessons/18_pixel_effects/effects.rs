//! Each effect is the same three steps: copy the pixels out, change them, and
//! make a new picture.

use shared::{Atlas, Color, Image};

/// The share of a frozen pixel that is ice.
const ICE_SHARE: f32 = 0.75;

/// Every frame under every effect, made ahead of time.
pub struct Variants {
    pub flipped: Atlas,
    pub white: Atlas,
    pub frozen: Atlas,
}

impl Variants {
    pub fn new(atlas: &Atlas, ice: &Image) -> Self {
        Self {
            flipped: atlas.map(flip),
            white: atlas.map(silhouette),
            frozen: atlas.map(|frame| freeze(frame, ice)),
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

/// The two pictures must be the same size.
pub fn freeze(image: &Image, ice: &Image) -> Image {
    let mut pixels = image.to_pixels();
    for (pixel, ice) in pixels.iter_mut().zip(ice.to_pixels()) {
        *pixel = pixel.mix(ice, ICE_SHARE).with_alpha(pixel.a);
    }
    Image::new(image.width(), image.height(), &pixels)
}
