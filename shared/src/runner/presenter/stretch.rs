//! Resizing the canvas on the processor, each new pixel a mix of four old ones.

use crate::{Canvas, Color};

/// Two neighbours in the source, and the second one's share in 256ths.
#[derive(Clone, Copy)]
struct Tap {
    first: usize,
    second: usize,
    share: u32,
}

/// Hands `take_row` each row of the canvas as it would be at this size.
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

    let columns: Vec<Tap> = taps(from_width, width).collect();
    let widen = |y: usize, wide: &mut Vec<Color>| {
        let row = rows[y];
        wide.clear();
        wide.extend(
            columns
                .iter()
                .map(|tap| mix(row[tap.first], row[tap.second], tap.share)),
        );
    };

    // Neighbouring rows mostly mix the same two source rows: widen each once.
    let (mut upper, mut lower, mut mixed) = (Vec::new(), Vec::new(), Vec::new());
    let mut widened = (usize::MAX, usize::MAX);
    for (y, tap) in taps(from_height, height).enumerate() {
        if widened != (tap.first, tap.second) {
            if widened.1 == tap.first {
                std::mem::swap(&mut upper, &mut lower);
            } else {
                widen(tap.first, &mut upper);
            }
            widen(tap.second, &mut lower);
            widened = (tap.first, tap.second);
        }
        mixed.clear();
        mixed.extend(
            upper
                .iter()
                .zip(&lower)
                .map(|(&a, &b)| mix(a, b, tap.share)),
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
            share: ((source - first as f32) * 256.0) as u32,
        }
    })
}

/// Mixes two channels with each multiplication, in the halves of a `u32`.
fn mix(a: Color, b: Color, share: u32) -> Color {
    const EVEN_BYTES: u32 = 0x00ff_00ff;
    let (a, b): (u32, u32) = (bytemuck::cast(a), bytemuck::cast(b));
    let pair = |a: u32, b: u32| (a & EVEN_BYTES) * (256 - share) + (b & EVEN_BYTES) * share;
    bytemuck::cast((pair(a, b) >> 8) & EVEN_BYTES | pair(a >> 8, b >> 8) & !EVEN_BYTES)
}
