//! The fast way to draw. It gives exactly the pixels that the plain
//! blend in `blend.rs` gives, and `tests/fast_path.rs` holds it to that.
//!
//! A picture is not drawn when it is asked for. It waits in a [`Queue`] until
//! someone wants the pixels, and by then we know what will cover it. The canvas
//! is worked on one *band* of 32 rows at a time, which fits in the processor's
//! cache, and each row of a band is cut into *blocks* of 16 pixels:
//!
//! 1. `cull` goes from front to back, and notes which blocks of which sprites
//!    will be seen.
//! 2. `paint` goes from back to front, and blends those blocks and no others.
//!
//! Shapes do not wait. `boxes` and `edges` spare them from measuring every pixel.

mod boxes;
mod buffer;
mod cull;
mod edges;
mod paint;

use std::ops::Range;

use fearless_simd::{Level, dispatch};

pub use buffer::Buffer;

use crate::primitives::graphics::blocks::{BAND, BLOCK};
use crate::primitives::graphics::image::Image;
use cull::cull;

/// A queue this long is drawn without waiting, before it outgrows the cache.
const MAX_QUEUED: usize = 1 << 14;

/// Along one axis, the pixels of a picture that land on the canvas.
#[derive(Debug, Clone, Copy)]
pub struct Span {
    /// Where the first of them is in the picture.
    pub source: u32,
    /// Where it lands.
    pub start: u32,
    /// Just past where the last one lands.
    pub end: u32,
}

impl Span {
    /// How many pixels it includes.
    pub fn length(self) -> usize {
        (self.end - self.start) as usize
    }

    /// The numbers of the pieces that it touches, if each is `size` long.
    fn pieces(self, size: usize) -> Range<usize> {
        self.start as usize / size..(self.end as usize).div_ceil(size)
    }

    /// One bit for each of `count` pixels `from` there on, set if it is included.
    fn bits(self, from: usize, count: usize) -> u64 {
        let before = |edge: u32| (1 << (edge as usize).saturating_sub(from).min(count)) - 1;
        before(self.end) ^ before(self.start)
    }

    /// Where a pixel of the canvas is in the picture, or before it.
    fn source_of(self, pixel: usize) -> isize {
        (pixel + self.source as usize) as isize - self.start as isize
    }
}

/// One drawing of a picture, waiting its turn. *Blit* is short for "block transfer".
#[derive(Debug, Clone)]
pub struct Blit {
    pub image: Image,
    pub across: Span,
    pub down: Span,
    /// From 0, unseen, to 255.
    pub opacity: u8,
}

impl Blit {
    /// Whether it is solid, and so wide that copying whole rows is quickest.
    fn is_background(&self) -> bool {
        self.across.length() >= 16 * BLOCK && self.opacity == 255 && self.image.stencil().opaque
    }
}

/// The pictures that have been asked for and not yet drawn, back to front.
#[derive(Debug)]
pub struct Queue {
    /// For each band, the sprites that reach into it.
    bands: Vec<Vec<Blit>>,
    count: usize,
    /// For each column of blocks in a band, and each row, one bit for each
    /// pixel. It is set until something solid covers that pixel.
    open: Vec<[u16; BAND]>,
}

impl Queue {
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            count: 0,
            bands: vec![Vec::new(); (height as usize).div_ceil(BAND)],
            open: vec![[0; BAND]; (width as usize).div_ceil(BLOCK)],
        }
    }

    #[inline]
    pub fn push(&mut self, sprite: Blit, canvas: &mut Buffer) {
        for band in &mut self.bands[sprite.down.pieces(BAND)] {
            band.push(sprite.clone());
        }
        self.count += 1;
        if self.count == MAX_QUEUED {
            self.flush(canvas);
        }
    }

    /// Forgets all that is waiting, because it is about to be painted over.
    pub fn clear(&mut self) {
        self.count = 0;
        self.bands.iter_mut().for_each(Vec::clear);
    }

    /// Draws all that is waiting.
    #[inline]
    pub fn flush(&mut self, canvas: &mut Buffer) {
        if self.count > 0 {
            self.draw(canvas);
        }
    }

    fn draw(&mut self, canvas: &mut Buffer) {
        let mut patches = Vec::with_capacity(64);
        // This is compiled once for each kind of SIMD, and the best one that
        // the processor has is run. Whatever it calls must be inlined into it.
        dispatch!(Level::new(), simd => for (band, sprites) in self.bands.iter().enumerate() {
            let (top, mut sprites) = (band * BAND, sprites.as_slice());
            while let [hindmost, rest @ ..] = sprites && hindmost.is_background() {
                paint::copy(hindmost, top, canvas);
                sprites = rest;
            }
            if sprites.is_empty() {
                continue;
            }
            self.open.fill([u16::MAX; BAND]);
            for sprite in sprites.iter().rev() {
                cull(simd, sprite, top, &mut self.open, &mut patches);
            }
            while let Some(patch) = patches.pop() {
                patch.paint(simd, canvas);
            }
        });
        self.clear();
    }
}
