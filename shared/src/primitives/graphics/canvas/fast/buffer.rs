//! The canvas's pixels, laid out to suit the processor.

use std::ops::{Deref, DerefMut};

use crate::basics::color::Color;
use crate::primitives::graphics::blocks::BLOCK;

/// Used as a plain slice of colours. Inside, it starts where a cache line does,
/// so that a block is fetched in one go, and it has room to spare at the end,
/// so that the last block can be whole.
#[derive(Debug)]
pub struct Buffer {
    colors: Vec<Color>,
    start: usize,
    length: usize,
    pub(super) width: u32,
}

impl Buffer {
    pub fn new(width: u32, height: u32, color: Color) -> Self {
        let length = width as usize * height as usize;
        let colors = vec![color; length + 2 * BLOCK];
        Self {
            start: colors.as_ptr().align_offset(size_of::<[Color; BLOCK]>()) % BLOCK,
            colors,
            length,
            width,
        }
    }

    /// Every pixel as a number, and then the spare room.
    pub(super) fn padded(&mut self) -> &mut [u32] {
        bytemuck::cast_slice_mut(&mut self.colors[self.start..])
    }
}

impl Deref for Buffer {
    type Target = [Color];

    #[inline]
    fn deref(&self) -> &[Color] {
        &self.colors[self.start..][..self.length]
    }
}

impl DerefMut for Buffer {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Color] {
        &mut self.colors[self.start..][..self.length]
    }
}
