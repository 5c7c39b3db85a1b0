//! Putting the blocks of a picture on the canvas.

use std::ops::Range;

use fearless_simd::{mask32x16, prelude::*, u32x16};

use super::Blit;
use super::buffer::Buffer;
use crate::primitives::graphics::blocks::{BAND, BLOCK, over, scale};
use crate::primitives::graphics::image::Image;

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
    pub fn new(sprite: &'a Blit, left: usize, top: usize, rows: u64) -> Self {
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
pub fn copy(sprite: &Blit, top: usize, canvas: &mut Buffer) {
    let Blit { across, down, .. } = *sprite;
    let width = canvas.width as usize;
    for y in top.max(down.start as usize)..(top + BAND).min(down.end as usize) {
        let source = &sprite.image.row(down.source_of(y) as usize)[across.source as usize..];
        // Multiplying by an alpha of one changed nothing, so the bytes are ready.
        canvas[y * width + across.start as usize..][..across.length()]
            .copy_from_slice(bytemuck::cast_slice(&source[..across.length()]));
    }
}
