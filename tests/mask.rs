//! Collisions pixel by pixel.

use rand::{RngExt, SeedableRng};
use shared::{Canvas, Color, Image, Mask, Rng, Vec2, vec2};

/// A mask from rows of text: `#` is solid, `~` is a faint glow, `.` is empty.
fn mask(rows: &[&str]) -> Mask {
    let (width, height) = (rows[0].len() as u32, rows.len() as u32);
    Mask::new(&Image::from_fn(width, height, |x, y| {
        match rows[y as usize].as_bytes()[x as usize] {
            b'#' => Color::RED,
            b'~' => Color::RED.with_alpha(127),
            _ => Color::TRANSPARENT,
        }
    }))
}

#[test]
fn a_dot_in_the_hole_of_a_ring_touches_nothing() {
    let (ring, dot) = (mask(&["###", "#.#", "###"]), mask(&["#"]));
    assert!(!ring.overlaps(Vec2::ZERO, &dot, vec2(1.0, 1.0)));
    assert!(ring.overlaps(Vec2::ZERO, &dot, vec2(2.0, 1.0)));
}

#[test]
fn side_by_side_is_not_overlapping() {
    let block = mask(&["##", "##"]);
    assert!(!block.overlaps(Vec2::ZERO, &block, vec2(2.0, 0.0)));
    assert!(block.overlaps(Vec2::ZERO, &block, vec2(-1.0, -1.0)));
}

#[test]
fn a_glow_is_not_solid() {
    let (lamp, dot) = (mask(&["~#~"]), mask(&["#"]));
    assert!(!lamp.overlaps(Vec2::ZERO, &dot, Vec2::ZERO));
    assert!(lamp.overlaps(Vec2::ZERO, &dot, Vec2::X));
}

#[test]
fn a_mask_that_is_nowhere_hits_nothing() {
    let block = mask(&["##", "##"]);
    for nowhere in [Vec2::NAN, Vec2::INFINITY, Vec2::splat(-1e30)] {
        assert!(!block.overlaps(Vec2::ZERO, &block, nowhere));
        assert!(!block.overlaps(nowhere, &block, nowhere));
    }
}

#[test]
fn masks_overlap_exactly_when_their_pictures_are_drawn_on_the_same_pixel() {
    let (hook, slope) = (mask(&["###.", "#...", "#..#"]), mask(&["#.", "..", ".#"]));
    let red = |mask: &Mask, position| {
        let mut canvas = Canvas::new(16, 16);
        canvas.draw_image(&mask.to_image(Color::RED), position);
        let pixels = canvas.pixels().iter();
        pixels.map(|&pixel| pixel == Color::RED).collect::<Vec<_>>()
    };
    let mut rng = Rng::seed_from_u64(1);
    let mut anywhere = || vec2(rng.random_range(2.0..8.0), rng.random_range(2.0..8.0));
    for _ in 0..500 {
        let (here, there) = (anywhere(), anywhere());
        let mut pairs = red(&hook, here).into_iter().zip(red(&slope, there));
        let drawn_together = pairs.any(|(first, second)| first && second);
        assert_eq!(hook.overlaps(here, &slope, there), drawn_together);
        assert_eq!(slope.overlaps(there, &hook, here), drawn_together);
    }
}
