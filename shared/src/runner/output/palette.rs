//! Fitting pixel art into the 256 colours of a GIF's frame.
//!
//! Given more, the encoder would invent 256 new ones, and flat areas would
//! change colour from frame to frame. Here the main colours stay exact.

use std::collections::HashMap;

use crate::basics::color::Color;

const GIF_COLORS: usize = 256;

/// One colour of the picture, and the nearest that has been kept so far.
struct Entry {
    color: Color,
    count: u64,
    nearest: Color,
    distance: u32,
}

/// Keeps the colours that would be missed most, and changes the rest to the nearest.
pub fn limit_colors(pixels: &mut [Color]) {
    let mut sorted = pixels.to_vec();
    sorted.sort_unstable_by_key(|&color| bytemuck::cast::<_, u32>(color));
    let mut entries: Vec<Entry> = (sorted.chunk_by(Color::eq))
        .map(|same| Entry {
            color: same[0],
            count: same.len() as u64,
            nearest: same[0],
            distance: u32::MAX,
        })
        .collect();
    if entries.len() <= GIF_COLORS {
        return;
    }

    for _ in 0..GIF_COLORS {
        let loss = |entry: &&Entry| entry.count * u64::from(entry.distance);
        let kept = entries
            .iter()
            .max_by_key(loss)
            .expect("it has colours")
            .color;
        for entry in &mut entries {
            let distance = distance_squared(entry.color, kept);
            if distance < entry.distance {
                (entry.nearest, entry.distance) = (kept, distance);
            }
        }
    }
    let nearest: HashMap<_, _> = entries.iter().map(|it| (it.color, it.nearest)).collect();
    pixels.iter_mut().for_each(|color| *color = nearest[color]);
}

fn distance_squared(a: Color, b: Color) -> u32 {
    let squared = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
    squared(a.r, b.r) + squared(a.g, b.g) + squared(a.b, b.b)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_gradient_does_not_spoil_a_flat_area_or_a_small_bright_detail() {
        let mut before = vec![Color::YELLOW];
        before.extend([Color::INK; 5000]);
        before.extend((0..4096).map(|n| Color::rgb(40, (n / 64) as u8, (n % 64 * 2) as u8)));
        let mut after = before.clone();
        limit_colors(&mut after);

        assert_eq!(after.iter().collect::<HashSet<_>>().len(), GIF_COLORS);
        assert_eq!(after[..5001], before[..5001]);
        let is_near = |(&a, &b)| distance_squared(a, b) <= 8 * 8;
        assert!(before.iter().zip(&after).all(is_near));
    }
}
