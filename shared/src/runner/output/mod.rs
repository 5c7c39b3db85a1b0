//! `--screenshot` and `--gif`.

mod palette;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use ::image::codecs::gif::{GifEncoder, Repeat};
use ::image::codecs::png::PngEncoder;
use ::image::{Delay, Frame, RgbaImage};
use glam::Vec2;

use super::config::Scaling;
use super::files::{self, Draft, unwritable};
use super::inspector::{self, Panels};
use super::presenter::{enlarge, stretch};
use super::run::Run;
use super::session::Session;
use crate::basics::color::Color;
use crate::basics::error::Result;
use crate::primitives::graphics::canvas::Canvas;

/// GIF counts time in hundredths of a second, and this divides it evenly.
const GIF_FRAMES_PER_SECOND: u64 = 25;
/// A canvas wider than this is halved, or its GIF would be enormous. Pixel art
/// is never halved, and is enlarged as far as this.
const GIF_MAX_WIDTH: u32 = 800;

pub fn save_screenshot(run: &mut Run, path: &Path) -> Result<()> {
    run.draw();
    let zoom = run.config.scaling.usual_zoom(run.canvas.size());
    let mut shot = if run.inspecting {
        let enlarge = |canvas: &mut Canvas| enlarged(canvas, zoom);
        let mut shot = inspector::with_hitboxes(run.session.game(), &mut run.canvas, enlarge);
        Panels::new(&mut shot, 1.0).watch(&run.session);
        shot
    } else {
        enlarged(&mut run.canvas, zoom)
    };
    let mut png = Vec::new();
    // `write_to` would have the encoders of all the formats compiled.
    to_picture(&mut shot, 1)
        .write_with_encoder(PngEncoder::new(&mut png))
        .map_err(|error| unwritable(path, error))?;
    files::save(path, &png)
}

/// Plays the session again and films it, so that encoding never slows the game.
pub fn save_gif(run: &mut Run, path: &Path) -> Result<()> {
    let (session, canvas) = (&run.session, &mut run.canvas);
    let failed = |error: ::image::ImageError| unwritable(path, error);
    let draft = Draft::new(path).map_err(|error| unwritable(path, error))?;
    let mut writer = BufWriter::new(draft.file());
    let mut encoder = GifEncoder::new_with_speed(&mut writer, 20);
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;

    let delay = Delay::from_numer_denom_ms(1000, GIF_FRAMES_PER_SECOND as u32);
    let frames_by =
        |moment: &Session| (moment.updates() * GIF_FRAMES_PER_SECOND).div_ceil(moment.hz().into());
    let mut frames = 0;
    session.replayed(session.updates(), &mut |moment| {
        while frames < frames_by(moment) {
            moment.draw(canvas);
            let frame = Frame::from_parts(gif_picture(canvas, run.config.scaling), 0, 0, delay);
            encoder.encode_frame(frame).map_err(failed)?;
            frames += 1;
            show_progress(path, frames, frames_by(session));
        }
        Ok(())
    })?;
    // Dropping the encoder ends the file. Dropping the writer would hide a full disk.
    drop(encoder);
    let flushed = writer.flush();
    drop(writer);
    let saved = flushed.and_then(|()| draft.commit());
    saved.map(drop).map_err(|error| unwritable(path, error))
}

/// A terminal gets one line that counts. A log gets a line for each tenth.
fn show_progress(path: &Path, frame: u64, frames: u64) {
    let line = format!("Saving {}: frame {frame} of {frames}", path.display());
    if frame < frames && io::stderr().is_terminal() {
        eprint!("{line}\r");
    } else if frame == frames || frame.is_multiple_of(frames.div_ceil(10)) {
        eprintln!("{line}");
    }
}

fn gif_picture(canvas: &mut Canvas, scaling: Scaling) -> RgbaImage {
    match scaling {
        Scaling::Smooth if canvas.width() > GIF_MAX_WIDTH => to_picture(canvas, 2),
        Scaling::Smooth => to_picture(canvas, 1),
        Scaling::PixelArt => {
            let zoom = scaling.zoom_within(canvas.size(), Vec2::splat(GIF_MAX_WIDTH as f32));
            let mut large = enlarged(canvas, zoom);
            palette::limit_colors(large.pixels());
            to_picture(&mut large, 1)
        }
    }
}

/// A copy in which each pixel is a square, `zoom` wide.
fn enlarged(canvas: &mut Canvas, zoom: u32) -> Canvas {
    let mut large = Canvas::new(canvas.width() * zoom, canvas.height() * zoom);
    let pixels = large.pixels();
    enlarge(canvas, zoom, &mut |y, row| {
        pixels[y * row.len()..][..row.len()].copy_from_slice(row);
    });
    large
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
