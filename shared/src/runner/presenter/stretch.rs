//! Resizing the canvas on the processor: smoothly, or in sharp squares.

use fearless_simd::{Level, dispatch};

use crate::basics::color::Color;
use crate::primitives::graphics::canvas::Canvas;

/// Two neighbours in the source, and the second one's share in 256ths.
#[derive(Clone, Copy)]
struct Tap {
    first: usize,
    second: usize,
    share: u16,
}

/// Hands `take_row` each row of the canvas with every pixel a square, `zoom` wide.
pub fn enlarge(canvas: &mut Canvas, zoom: u32, take_row: &mut dyn FnMut(usize, &[Color])) {
    let (width, zoom) = (canvas.width() as usize, zoom as usize);
    let mut wide = vec![Color::BLACK; width * zoom];
    for (y, row) in canvas.pixels().chunks(width).enumerate() {
        for (square, &color) in wide.chunks_exact_mut(zoom).zip(row) {
            square.fill(color);
        }
        (0..zoom).for_each(|copy| take_row(y * zoom + copy, &wide));
    }
}

/// Hands `take_row` each row of the canvas as it would be at this size. Each
/// new pixel is a mix of four old ones.
pub fn stretch(
    canvas: &mut Canvas,
    width: u32,
    height: u32,
    take_row: &mut dyn FnMut(usize, &[Color]),
) {
    let (from_width, from_height) = (canvas.width(), canvas.height());
    let rows: Vec<&[Color]> = canvas.pixels().chunks(from_width as usize).collect();
    if (width, height) == (from_width, from_height) {
        return rows
            .iter()
            .enumerate()
            .for_each(|(y, row)| take_row(y, row));
    }

    let blank = || vec![Color::BLACK; width as usize];
    let columns: Vec<Tap> = taps(from_width, width).collect();
    let shares: Vec<u16> = columns.iter().flat_map(|tap| [tap.share; 4]).collect();
    let (mut lefts, mut rights) = (blank(), blank());
    // Fetching first and mixing afterwards leaves a loop that SIMD can do.
    let mut widen = |row: &[Color], wide: &mut [Color]| {
        for ((tap, left), right) in columns.iter().zip(&mut lefts).zip(&mut rights) {
            (*left, *right) = (row[tap.first], row[tap.second]);
        }
        mix(&lefts, &rights, shares.iter().copied(), wide);
    };

    // Neighbouring rows mostly mix the same two source rows: widen each once.
    let (mut upper, mut lower, mut mixed) = (blank(), blank(), blank());
    let mut widened = (usize::MAX, usize::MAX);
    for (y, tap) in taps(from_height, height).enumerate() {
        if widened != (tap.first, tap.second) {
            if widened.1 == tap.first {
                std::mem::swap(&mut upper, &mut lower);
            } else {
                widen(rows[tap.first], &mut upper);
            }
            widen(rows[tap.second], &mut lower);
            widened = (tap.first, tap.second);
        }
        mix(
            &upper,
            &lower,
            (0..width * 4).map(|_| tap.share),
            &mut mixed,
        );
        take_row(y, &mixed);
    }
}

fn taps(from: u32, to: u32) -> impl Iterator<Item = Tap> {
    (0..to).map(move |index| {
        let source = ((index as f32 + 0.5) * from as f32 / to as f32 - 0.5).max(0.0);
        let first = source as usize;
        Tap {
            first,
            second: (first + 1).min(from as usize - 1),
            share: ((source - first as f32) * 256.0) as u16,
        }
    })
}

/// Mixes two rows, channel by channel. `shares` gives the second row's part.
fn mix(a: &[Color], b: &[Color], shares: impl Iterator<Item = u16>, mixed: &mut [Color]) {
    let [a, b]: [&[u8]; 2] = [a, b].map(bytemuck::cast_slice);
    let mixed: &mut [u8] = bytemuck::cast_slice_mut(mixed);
    dispatch!(Level::new(), _ => {
        for (((mixed, &a), &b), share) in mixed.iter_mut().zip(a).zip(b).zip(shares) {
            *mixed = ((u16::from(a) * (256 - share) + u16::from(b) * share) >> 8) as u8;
        }
    });
}
