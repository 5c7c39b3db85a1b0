//! The blend of `blend.rs`, for a block of sixteen pixels at once.

use std::ops::Range;

use fearless_simd::{Level, dispatch, mask32x16, prelude::*, u16x32, u32x16};

use super::{BAND, BLOCK, Buffer, Sprite};
use crate::blend::Premultiplied;
use crate::{Color, Image};

/// A stack of blocks from one sprite, and where they go.
pub struct Patch<'a> {
    image: &'a Image,
    /// Where its first block is among the picture's pixels.
    source: u32,
    left: u32,
    top: u32,
    height: u32,
    /// A block may stick out past the sprite. Each pixel that does not has a bit.
    inside: u16,
    opacity: u8,
}

impl<'a> Patch<'a> {
    /// `rows` has a bit for each row from `top` down. The patch runs from the
    /// first that is set to the last.
    #[inline(always)]
    pub fn new(sprite: &'a Sprite, left: usize, top: usize, rows: u64) -> Self {
        let skipped = rows.trailing_zeros();
        let top = top + skipped as usize;
        let (x, y) = (sprite.across.source_of(left), sprite.down.source_of(top));
        Self {
            image: &sprite.image,
            source: (BLOCK as isize + y * sprite.image.width() as isize + x) as u32,
            left: left as u32,
            top: top as u32,
            height: u64::BITS - rows.leading_zeros() - skipped,
            inside: sprite.across.bits(left, BLOCK) as u16,
            opacity: sprite.opacity,
        }
    }

    /// Blends it onto the canvas.
    #[inline(always)]
    pub fn paint<S: Simd>(&self, simd: S, canvas: &mut Buffer) {
        let (image_width, canvas_width) = (self.image.width(), canvas.width);
        let (sources, targets) = (self.image.padded(), canvas.padded());
        let (mut from, mut to) = (self.source, self.top * canvas_width + self.left);
        let inside = mask32x16::from_bitmask(simd, self.inside.into());
        let opacity = self.opacity;

        for _ in 0..self.height {
            let source = u32x16::from_slice(simd, &sources[block_at(from)]);
            let mut source = inside.select(source, u32x16::splat(simd, 0));
            if opacity < 255 {
                source = scale(source, u32x16::splat(simd, opacity.into()));
            }
            let target = &mut targets[block_at(to)];
            over(source, u32x16::from_slice(simd, target)).store_slice(target);
            (from, to) = (from + image_width, to + canvas_width);
        }
    }
}

#[inline(always)]
fn block_at(index: u32) -> Range<usize> {
    index as usize..index as usize + BLOCK
}

/// Draws a band of a sprite that hides all behind it, with no blending.
pub fn copy(sprite: &Sprite, top: usize, canvas: &mut Buffer) {
    let Sprite { across, down, .. } = *sprite;
    let width = canvas.width as usize;
    for y in top.max(down.start as usize)..(top + BAND).min(down.end as usize) {
        let source = &sprite.image.row(down.source_of(y) as usize)[across.source as usize..];
        // Multiplying by an alpha of one changed nothing, so the bytes are ready.
        canvas[y * width + across.start as usize..][..across.length()]
            .copy_from_slice(bytemuck::cast_slice(&source[..across.length()]));
    }
}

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
fn over<S: Simd>(source: u32x16<S>, backdrop: u32x16<S>) -> u32x16<S> {
    // Taking away the share that is hidden leaves the share that shows.
    source + (backdrop - scale(backdrop, source >> 24))
}

/// Each channel × its pixel's `fraction` / 255, rounded to the nearest.
#[inline(always)]
fn scale<S: Simd>(pixels: u32x16<S>, fraction: u32x16<S>) -> u32x16<S> {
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
