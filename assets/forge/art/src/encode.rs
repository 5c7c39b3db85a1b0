//! Pictures as the bytes of small files.

use image::codecs::bmp::BmpEncoder;
use image::{ExtendedColorType, Rgba};
use oxipng::{BitDepth, ColorType, RGBA8, RawImage};

use crate::{Picture, Result};

const CLEAR: [u8; 4] = [0, 0, 0, 0];
const MAGENTA: [u8; 4] = [255, 0, 255, 255];

/// A PNG with alpha, reduced to a palette if a number of colours is given.
pub fn png(picture: &Picture, colors: Option<u8>) -> Result<Vec<u8>> {
    let (color_type, data) = match colors {
        Some(colors) => {
            let (palette, indices) = quantize(picture, colors)?;
            let palette = palette.into_iter().map(RGBA8::from).collect();
            (ColorType::Indexed { palette }, indices)
        }
        None => (ColorType::RGBA, picture.to_vec()),
    };
    let (width, height) = picture.dimensions();
    let raw = RawImage::new(width, height, color_type, BitDepth::Eight, data)?;
    Ok(raw.create_optimized_png(&oxipng::Options::from_preset(2))?)
}

/// A BMP with magenta wherever the picture is less than half opaque.
pub fn keyed_bmp(picture: &Picture) -> Result<Vec<u8>> {
    let mut cut_out = picture.clone();
    for Rgba([.., alpha]) in cut_out.pixels_mut() {
        *alpha = if *alpha < 128 { 0 } else { 255 };
    }
    let (mut palette, indices) = quantize(&cut_out, u8::MAX)?;
    palette[0] = MAGENTA;
    let palette: Vec<_> = palette.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
    let (width, height) = picture.dimensions();
    let mut bytes = Vec::new();
    BmpEncoder::new(&mut bytes).encode_with_palette(
        &indices,
        width,
        height,
        ExtendedColorType::L8,
        Some(&palette),
    )?;
    Ok(bytes)
}

/// A palette and each pixel's index in it. Index 0 is kept for clear pixels,
/// so that they are never averaged with faint ones.
fn quantize(picture: &Picture, colors: u8) -> Result<(Vec<[u8; 4]>, Vec<u8>)> {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let image = quantizr::Image::new(picture, width, height)?;
    let mut options = quantizr::Options::default();
    options.set_max_colors(colors.into())?;
    let mut result = quantizr::QuantizeResult::quantize(&image, &options);
    // Dithering is noise, and noise does not compress.
    result.set_dithering_level(0.0)?;
    let mut indices = vec![0; width * height];
    result.remap_image(&image, &mut indices)?;

    let found = result.get_palette();
    let mut palette = vec![CLEAR];
    for color in &found.entries[..found.count as usize] {
        palette.push(match color.a {
            0 => CLEAR,
            // Averaging with edge pixels must not make a solid colour translucent.
            240.. => [color.r, color.g, color.b, 255],
            alpha => [color.r, color.g, color.b, alpha],
        });
    }
    for (index, pixel) in indices.iter_mut().zip(picture.pixels()) {
        *index = if pixel[3] == 0 { 0 } else { *index + 1 };
    }
    Ok((palette, indices))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Shape, palette};

    fn glowing_ball() -> Picture {
        let glow = Shape::circle(32.0, 32.0, 30.0).glow(palette::GOLD);
        (glow + Shape::circle(32.0, 32.0, 12.0).solid(palette::RED)).render(64, 64)
    }

    #[test]
    fn quantizing_keeps_clear_pixels_clear_and_solid_ones_solid() {
        let picture = glowing_ball();
        let (palette, indices) = quantize(&picture, 64).unwrap();
        for (pixel, index) in picture.pixels().zip(indices) {
            let stored = palette[usize::from(index)];
            match pixel[3] {
                0 => assert_eq!(stored, CLEAR),
                255 => assert_eq!(stored[3], 255),
                _ => {}
            }
        }
    }

    #[test]
    fn a_bmp_is_magenta_only_where_the_picture_is_mostly_clear() {
        let picture = glowing_ball();
        let bytes = keyed_bmp(&picture).unwrap();
        let decoded = image::load_from_memory(&bytes).unwrap().into_rgba8();
        for (before, after) in picture.pixels().zip(decoded.pixels()) {
            assert_eq!(after.0 == MAGENTA, before[3] < 128);
        }
    }
}
