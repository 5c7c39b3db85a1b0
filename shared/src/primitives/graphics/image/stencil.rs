//! A picture's shape, at one bit a pixel.

use fearless_simd::{Level, dispatch, prelude::*, u16x32, u32x16};

use crate::primitives::graphics::blocks::{BAND, BLOCK};

/// Which pixels of a picture show at all, and which hide what is behind them.
///
/// The picture is cut into upright strips one block wide, so each row of a
/// strip is one `u16`. A strip's rows lie side by side in memory, where a whole
/// band of them is read at once. Blank strips and rows surround the real ones.
#[derive(Debug, PartialEq)]
pub struct Stencil {
    height: usize,
    inked: Vec<u16>,
    solid: Vec<u16>,
    /// Whether every pixel is solid.
    pub opaque: bool,
    /// Whether any is.
    pub hides: bool,
}

impl Stencil {
    /// `pixels` must go on for a block after the last row.
    pub fn new(width: usize, height: usize, pixels: &[u32]) -> Self {
        let strips = width.div_ceil(BLOCK);
        let blank = vec![0; (strips + 2) * height + 2 * BAND];
        let (mut inked, mut solid, mut opaque) = (blank.clone(), blank, true);
        dispatch!(Level::new(), simd => for y in 0..height {
            for strip in 0..strips {
                let x = strip * BLOCK;
                let alpha = u32x16::from_slice(simd, &pixels[y * width + x..][..BLOCK]) >> 24;
                let inside = u16::MAX >> (x + BLOCK).saturating_sub(width);
                let index = BAND + (strip + 1) * height + y;
                inked[index] = alpha.simd_ne(0).to_bitmask() as u16 & inside;
                solid[index] = alpha.simd_eq(255).to_bitmask() as u16 & inside;
                opaque &= solid[index] == inside;
            }
        });
        Self {
            height,
            hides: solid.iter().any(|&bits| bits != 0),
            inked,
            solid,
            opaque,
        }
    }

    /// The pixels that show, in a block's width and a band's height from (x, y).
    #[inline(always)]
    pub fn inked<S: Simd>(&self, simd: S, x: isize, y: isize) -> u16x32<S> {
        self.window(simd, &self.inked, x, y)
    }

    /// The same for the pixels that hide what is behind them.
    #[inline(always)]
    pub fn solid<S: Simd>(&self, simd: S, x: isize, y: isize) -> u16x32<S> {
        self.window(simd, &self.solid, x, y)
    }

    /// A sprite can be anywhere, so the window has part of each of two strips.
    /// Rows above and below the picture come out as nonsense.
    #[inline(always)]
    fn window<S: Simd>(&self, simd: S, bits: &[u16], x: isize, y: isize) -> u16x32<S> {
        let x = BLOCK.wrapping_add_signed(x);
        let index = (BAND + x / BLOCK * self.height).wrapping_add_signed(y);
        let left = u16x32::from_slice(simd, &bits[index..][..BAND]);
        let right = u16x32::from_slice(simd, &bits[index + self.height..][..BAND]);
        let shift = (x % BLOCK) as u32;
        // Two steps, because a `u16` cannot be shifted by all 16 at once.
        left >> shift | right << 1 << (15 - shift)
    }
}
