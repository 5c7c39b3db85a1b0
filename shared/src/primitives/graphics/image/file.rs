//! Turning a PNG, BMP, GIF, JPEG or WebP file into an [`Image`].

use std::io::Cursor;

use ::image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::Image;
use crate::basics::color::Color;
use crate::basics::error::Result;
use crate::primitives::folder::Folder;

/// The longest side that a picture may have.
const MAX_SIDE: u32 = 8192;
/// The formats that load. The book's site leaves out the last two; a shipped game has all.
const FORMATS: [ImageFormat; 5] = [
    ImageFormat::Png,
    ImageFormat::Bmp,
    ImageFormat::Gif,
    ImageFormat::Jpeg,
    ImageFormat::WebP,
];

impl Image {
    /// Decodes a picture. That is slow, so do it once, before the loop.
    pub fn load(folder: &Folder, name: &str) -> Result<Self> {
        decode(&folder.read(name)?).map_err(|problem| folder.error(name, problem))
    }
}

/// Whether a file starts as one of our formats does.
pub(crate) fn starts_like_a_picture(bytes: &[u8]) -> bool {
    ::image::guess_format(bytes).is_ok_and(|format| FORMATS.contains(&format))
}

fn decode(bytes: &[u8]) -> std::result::Result<Image, Box<dyn std::error::Error>> {
    // The first bytes of a file say what it is; its extension may be wrong.
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let Some(format) = reader.format().filter(|format| FORMATS.contains(format)) else {
        return Err("is not a PNG, BMP, GIF, JPEG or WebP picture".into());
    };
    if !format.reading_enabled() {
        return Err("cannot be shown in a browser: save it as a PNG".into());
    }
    if format == ImageFormat::Jpeg && !jpeg_is_whole(bytes) {
        return Err("unexpected end of file".into());
    }
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE {
        return Err(format!("is {width}×{height}, over the limit of {MAX_SIDE} px a side").into());
    }

    // Cameras store a photo as the sensor saw it, with a note of which way is up.
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);

    let (width, height) = (picture.width(), picture.height());
    let colors: Vec<Color> = match picture {
        // Most backgrounds are of this kind, and `image` is built unoptimised.
        DynamicImage::ImageRgb8(rgb) => {
            let (pixels, _) = rgb.as_chunks();
            pixels
                .iter()
                .map(|&[r, g, b]| Color::rgb(r, g, b))
                .collect()
        }
        other => bytemuck::pod_collect_to_vec(other.into_rgba8().as_raw()),
    };
    Ok(Image::new(width, height, &colors))
}

/// The JPEG decoder fills in a missing end with grey, and does not say so.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // Skip the header's segments: a thumbnail in one has an end of its own.
    let mut rest = &bytes[2..];
    while let [0xff, marker @ 0xc0..=0xfe, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}
