//! The blends of `blend.rs`, for a block of sixteen pixels at once.

use std::iter::zip;

use fearless_simd::{Level, dispatch, prelude::*, u8x64, u16x32, u32x16};

use crate::basics::blend::{Blend, Premultiplied};
use crate::basics::color::Color;

/// The pixels in a block: one cache line, and one bit each in a `u16`.
pub const BLOCK: usize = 16;
/// The rows in a band: one bit each in a `u32`.
pub const BAND: usize = 32;

/// Lays one colour over a run of pixels.
#[inline]
pub fn tint(run: &mut [Color], color: Premultiplied) {
    if color.alpha() == 255 {
        return run.fill(bytemuck::cast(color));
    }
    let (blocks, rest) = run.as_chunks_mut();
    if !blocks.is_empty() {
        tint_blocks(blocks, color);
    }
    for pixel in rest {
        *pixel = color.over(*pixel);
    }
}

fn tint_blocks(blocks: &mut [[Color; BLOCK]], color: Premultiplied) {
    dispatch!(Level::new(), simd => {
        let source = u32x16::splat(simd, bytemuck::cast(color));
        for block in bytemuck::cast_slice_mut(blocks) {
            over(source, u32x16::load_array_ref(simd, block)).store_array(block);
        }
    });
}

/// `Premultiplied::tinted`, for a line of colours.
pub fn tint_line(line: &mut [Premultiplied], tint: Premultiplied) {
    if tint == Premultiplied::new(Color::WHITE) {
        return;
    }
    let (blocks, rest) = line.as_chunks_mut::<BLOCK>();
    dispatch!(Level::new(), simd => {
        let tint = u32x16::splat(simd, bytemuck::cast(tint));
        for block in bytemuck::cast_slice_mut(blocks) {
            multiply(u32x16::load_array_ref(simd, block), tint).store_array(block);
        }
    });
    for color in rest {
        *color = color.tinted(tint);
    }
}

/// `Premultiplied::onto`, for a line of colours and a run of as many pixels.
pub fn blend_line(line: &[Premultiplied], run: &mut [Color], blend: Blend) {
    let (sources, last_sources) = line.as_chunks::<BLOCK>();
    let (targets, last_targets) = run.as_chunks_mut::<BLOCK>();
    let blocks = zip(
        bytemuck::cast_slice(sources),
        bytemuck::cast_slice_mut(targets),
    );
    dispatch!(Level::new(), simd => for (source, target) in blocks {
        let source = u32x16::load_array_ref(simd, source);
        onto(source, u32x16::load_array_ref(simd, target), blend).store_array(target);
    });
    for (source, target) in zip(last_sources, last_targets) {
        *target = source.onto(*target, blend);
    }
}

#[inline(always)]
fn onto<S: Simd>(source: u32x16<S>, backdrop: u32x16<S>, blend: Blend) -> u32x16<S> {
    match blend {
        Blend::Normal => over(source, backdrop),
        Blend::Add => add(source, backdrop),
        Blend::Multiply => {
            let showing = !source >> 24;
            let showing = showing | showing << 8;
            let darkened = multiply(backdrop, source + (showing | showing << 16));
            add(darkened, scale(source, !backdrop >> 24))
        }
    }
}

/// Each channel + the same channel of `other`, up to 255.
#[inline(always)]
fn add<S: Simd>(pixels: u32x16<S>, other: u32x16<S>) -> u32x16<S> {
    let (bytes, other): (u8x64<S>, u8x64<S>) = (pixels.bitcast(), other.bitcast());
    bytes.saturating_add(other).bitcast()
}

/// Each channel × the same channel of `other` / 255, rounded to the nearest.
#[inline(always)]
fn multiply<S: Simd>(pixels: u32x16<S>, other: u32x16<S>) -> u32x16<S> {
    let (pairs, other): (u16x32<S>, u16x32<S>) = (pixels.bitcast(), other.bitcast());
    let red_blue = over_255((pairs & 0xff) * (other & 0xff));
    let green_alpha = over_255((pairs >> 8) * (other >> 8));
    (red_blue | green_alpha << 8).bitcast()
}

/// `Premultiplied::new`, for pixels that hold straight colours until it is done.
pub fn premultiply(pixels: &mut [Premultiplied]) {
    let (blocks, rest) = pixels.as_chunks_mut::<BLOCK>();
    dispatch!(Level::new(), simd => for block in bytemuck::cast_slice_mut(blocks) {
        let straight = u32x16::load_array_ref(simd, block);
        scale(straight | 0xff00_0000, straight >> 24).store_array(block);
    });
    for pixel in rest {
        *pixel = Premultiplied::new(bytemuck::cast(*pixel));
    }
}

/// `Premultiplied::over`. Alpha is the top byte of each pixel.
#[inline(always)]
pub fn over<S: Simd>(source: u32x16<S>, backdrop: u32x16<S>) -> u32x16<S> {
    // Taking away the share that is hidden leaves the share that shows.
    source + (backdrop - scale(backdrop, source >> 24))
}

/// Each channel × its pixel's `fraction` / 255, rounded to the nearest.
#[inline(always)]
pub fn scale<S: Simd>(pixels: u32x16<S>, fraction: u32x16<S>) -> u32x16<S> {
    // A product needs 16 bits, so the channels go in two teams.
    let fraction: u16x32<S> = (fraction | fraction << 16).bitcast();
    let pairs: u16x32<S> = pixels.bitcast();
    let red_blue = over_255((pairs & 0xff) * fraction);
    let green_alpha = over_255((pairs >> 8) * fraction);
    (red_blue | green_alpha << 8).bitcast()
}

/// SIMD cannot divide whole numbers. But 1 / 255 is very nearly 257 / 65536,
/// and the top half of a product is a single instruction.
#[inline(always)]
fn over_255<S: Simd>(products: u16x32<S>) -> u16x32<S> {
    let mut lanes = products + 128;
    for lane in lanes.as_mut_slice() {
        *lane = ((u32::from(*lane) * 257) >> 16) as u16;
    }
    lanes
}
