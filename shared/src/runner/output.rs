//! `--screenshot` and `--gif`.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use ::image::codecs::gif::{GifEncoder, Repeat};
use ::image::{Delay, Frame, ImageFormat, RgbaImage};

use super::Session;
use super::presenter::stretch;
use crate::{Canvas, Color, Error, Result};

/// GIF counts time in hundredths of a second, and this divides it evenly.
const GIF_FRAMES_PER_SECOND: u32 = 25;
/// A canvas wider than this is halved, or its GIF would be enormous.
const GIF_MAX_WIDTH: u32 = 800;

/// Refuses a name that suggests another kind of file, which may be a slip of
/// the hand that would overwrite it, and one that cannot be written.
pub fn check_picture_path(path: &Path, extension: &str) -> Result<()> {
    if !path
        .extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
    {
        return Err(Error::about(
            path.display(),
            format!("the name must end in .{extension}"),
        ));
    }
    check_writable(path)
}

/// Finds out now, and not after an hour's play, whether a file can be saved.
pub fn check_writable(path: &Path) -> Result<()> {
    let existed = path.symlink_metadata().is_ok();
    let opened = File::options()
        .create(true)
        .append(true)
        .open(path)
        .map(drop);
    let tidied = opened.and_then(|()| {
        if existed {
            Ok(())
        } else {
            fs::remove_file(path)
        }
    });
    tidied.map_err(|error| Error::about(path.display(), format!("cannot be written: {error}")))
}

pub fn save_screenshot(canvas: &mut Canvas, path: &Path) -> Result<()> {
    to_picture(canvas, 1)
        .save_with_format(path, ImageFormat::Png)
        .map_err(|error| Error::about(path.display(), error))
}

/// Plays the session again and films it, so that encoding never slows the game.
pub fn save_gif(session: &Session, canvas: &mut Canvas, path: &Path) -> Result<()> {
    let failed = |error: ::image::ImageError| Error::about(path.display(), error);
    let file = File::create(path).map_err(|error| failed(error.into()))?;
    let mut writer = BufWriter::new(file);
    let mut encoder = GifEncoder::new_with_speed(&mut writer, 20);
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;

    let shrink = if canvas.width() > GIF_MAX_WIDTH { 2 } else { 1 };
    let delay = Delay::from_numer_denom_ms(1000, GIF_FRAMES_PER_SECOND);
    let mut frames = 0;
    session.replayed(session.updates(), &mut |moment| {
        while frames * u64::from(moment.hz()) < moment.updates() * u64::from(GIF_FRAMES_PER_SECOND)
        {
            moment.draw(canvas);
            let frame = Frame::from_parts(to_picture(canvas, shrink), 0, 0, delay);
            encoder.encode_frame(frame).map_err(failed)?;
            frames += 1;
        }
        Ok(())
    })?;
    // Dropping the encoder ends the file. Dropping the writer would hide a full disk.
    drop(encoder);
    writer.flush().map_err(|error| failed(error.into()))
}

fn to_picture(canvas: &mut Canvas, shrink: u32) -> RgbaImage {
    let (width, height) = (canvas.width() / shrink, canvas.height().div_ceil(shrink));
    let mut bytes = Vec::new();
    stretch(canvas, width, height, &mut |_, row| {
        let opaque = |&Color { r, g, b, .. }| [r, g, b, 255];
        bytes.extend(row.iter().flat_map(opaque));
    });
    RgbaImage::from_raw(width, height, bytes).expect("there are four bytes for each pixel")
}
