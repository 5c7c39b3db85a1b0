//! From front to back: finding out what will be seen.

use fearless_simd::{mask16x32, prelude::*, u16x32};

use super::Blit;
use super::paint::Patch;
use crate::primitives::graphics::blocks::{BAND, BLOCK};

/// Adds to `patches` what shows of a sprite in the band that starts at row
/// `top`, and closes the pixels that the sprite hides.
#[inline(always)]
pub fn cull<'a, S: Simd>(
    simd: S,
    sprite: &'a Blit,
    top: usize,
    open: &mut [[u16; BAND]],
    patches: &mut Vec<Patch<'a>>,
) {
    let its_rows = sprite.down.bits(top, BAND);
    // A sprite that fits in one block is quicker to draw than to think about.
    if sprite.across.length() <= BLOCK {
        return patches.push(Patch::new(
            sprite,
            sprite.across.start as usize,
            top,
            its_rows,
        ));
    }
    let its_rows: u16x32<S> = mask16x32::from_bitmask(simd, its_rows)
        .to_vector()
        .bitcast();
    let (stencil, y) = (sprite.image.stencil(), sprite.down.source_of(top));
    let hides = stencil.hides && sprite.opacity == 255;

    for column in sprite.across.pieces(BLOCK) {
        let gaps = u16x32::load_array_ref(simd, &open[column]);
        if (gaps & its_rows).simd_eq(0).all_true() {
            continue;
        }
        let left = column * BLOCK;
        let x = sprite.across.source_of(left);
        let its_own = its_rows & sprite.across.bits(left, BLOCK) as u16;
        let seen = stencil.inked(simd, x, y) & its_own & gaps;
        let rows = seen.simd_ne(0).to_bitmask();
        if rows != 0 {
            patches.push(Patch::new(sprite, left, top, rows));
            if hides {
                let hidden = stencil.solid(simd, x, y) & seen;
                (gaps & !hidden).store_array(&mut open[column]);
            }
        }
    }
}
