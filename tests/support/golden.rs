//! Comparing a frame with the one that was looked at and accepted.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage};

use super::{root, scratch};

/// Frames wider than this are kept at half size.
const MAX_WIDTH: u32 = 800;
/// How far a channel may be off, to allow for rounding.
const TOLERANCE: u8 = 2;

/// Checks a lesson's frame, allowing `moving` pixels to differ. With
/// `ACCEPT_GOLDEN` set, a frame that fails becomes the golden one.
pub fn check(lesson: &str, frame: &RgbImage, moving: usize) -> Result<(), String> {
    let actual = if frame.width() > MAX_WIDTH {
        halved(frame)
    } else {
        frame.clone()
    };
    let path = root().join(format!("tests/golden/{lesson}.png"));
    let golden = image::open(&path)
        .map(|golden| golden.into_rgb8())
        .unwrap_or_default();

    let (difference, changed) = compare(&actual, &golden);
    if changed <= moving && actual.dimensions() == golden.dimensions() {
        return Ok(());
    }
    if std::env::var_os("ACCEPT_GOLDEN").is_some() {
        let file = std::fs::File::create(&path).map_err(|error| error.to_string())?;
        let encoder =
            PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::Adaptive);
        return actual
            .write_with_encoder(encoder)
            .map_err(|error| error.to_string());
    }

    let folder = scratch(&format!("{lesson}-failed"));
    let (actual_path, difference_path) = (folder.join("actual.png"), folder.join("difference.png"));
    actual
        .save(&actual_path)
        .and(difference.save(&difference_path))
        .map_err(|error| error.to_string())?;
    Err(format!(
        "{changed} pixels differ from the golden frame.\n  \
         golden:     {}\n  actual:     {}\n  difference: {}\n\
         Look at them. If the new picture is right, accept it by running this test again\n\
         with ACCEPT_GOLDEN=1 before the command (PowerShell: $env:ACCEPT_GOLDEN=1).",
        path.display(),
        actual_path.display(),
        difference_path.display(),
    ))
}

/// The actual frame dimmed, with the pixels that differ in magenta; and their number.
pub fn compare(actual: &RgbImage, golden: &RgbImage) -> (RgbImage, usize) {
    let mut changed = 0;
    let difference = RgbImage::from_fn(actual.width(), actual.height(), |x, y| {
        let Rgb(new) = actual[(x, y)];
        match golden.get_pixel_checked(x, y) {
            Some(Rgb(old)) if (0..3).all(|c| old[c].abs_diff(new[c]) <= TOLERANCE) => {
                Rgb(new.map(|channel| channel / 3))
            }
            _ => {
                changed += 1;
                Rgb([255, 0, 255])
            }
        }
    });
    (difference, changed)
}

fn halved(frame: &RgbImage) -> RgbImage {
    RgbImage::from_fn(frame.width() / 2, frame.height() / 2, |x, y| {
        let block =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| frame[(2 * x + dx, 2 * y + dy)]);
        Rgb([0, 1, 2]
            .map(|c| (block.iter().map(|pixel| u32::from(pixel[c])).sum::<u32>() / 4) as u8))
    })
}
