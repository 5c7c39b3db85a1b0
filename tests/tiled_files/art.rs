//! The pictures of the test maps, and of the book's garden.

use std::fs;
use std::path::Path;

use image::{Rgba, RgbaImage};
use shared::{Camera, Color, Folder, TileMap};

use crate::{photograph, support};

fn paint(width: u32, height: u32, color_at: impl Fn(u32, u32) -> Color) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let Color { r, g, b, a } = color_at(x, y);
        Rgba([r, g, b, a])
    })
}

/// No picture is symmetric, so a wrong flip shows.
pub fn save_all(folder: &Path) {
    let sheet = paint(40, 20, |x, y| {
        let id = (x / 10 + y / 10 * 4) as u8;
        match (x % 10, y % 10) {
            (0 | 9, _) | (_, 0 | 9) => Color::BLACK,
            (2, 2..=7) | (2..=6, 2) | (2..=4, 4) => Color::WHITE,
            (6..=7, 6..=7) => Color::MAGENTA,
            _ => Color::rgb(230 - id * 30, 60 + id % 3 * 70, 40 + id * 28),
        }
    });
    let tree = paint(12, 20, |x, y| match (x, y) {
        (4..=5, 13..) => Color::rgb(120, 70, 30),
        (6.., 18..) => Color::rgba(0, 0, 0, 100),
        (_, ..13) if x <= y + 2 => Color::rgb(x as u8 * 15, 230 - y as u8 * 9, 60),
        _ => Color::TRANSPARENT,
    });
    let slope = |x: u32, y: u32| Color::rgb(40 + x as u8 * 10, 120 + y as u8 * 9, 250);
    let stone = paint(6, 4, |x, y| slope(x * 4, y * 4));
    fs::create_dir_all(folder).unwrap();
    for (name, picture) in [
        ("sheet", sheet),
        ("tree", tree),
        ("stone", stone),
        ("sky", paint(20, 14, slope)),
    ] {
        picture.save(folder.join(format!("{name}.png"))).unwrap();
    }
}

/// Grass, flowers, path, hedge, water, and three frames of a coin.
fn garden_tile(id: u32, x: u32, y: u32) -> Color {
    let speck = (x * x * 7 + y * y * 3 + x * y * 5 + x + y * 11) % 23;
    let (across, down) = (x as f32 - 7.5, y as f32 - 7.5);
    let flower = [(4, 4), (11, 9), (5, 12)].map(|(a, b)| x.abs_diff(a) + y.abs_diff(b));
    let shade = match id {
        1 if flower.contains(&0) => 0xffcb47,
        1 if flower.contains(&1) => 0xfff4dc,
        0 | 1 if speck == 0 => 0x69b855,
        0 | 1 => 0x7ec863,
        2 if speck < 2 => 0xcfae78,
        2 => 0xe4c892,
        3 if across.abs() + down.abs() > 13.0 => return Color::TRANSPARENT,
        3 if y > 12 || x == 0 || x == 15 => 0x1f5a3c,
        3 if y < 2 || speck < 4 => 0x4a9e55,
        3 => 0x2f7d48,
        4 if y % 8 == 3 && (x + y) % 16 < 4 => 0xb5e2f8,
        4 => 0x4aa8e8,
        _ => match (across / [5.5, 3.8, 1.8][id as usize - 5]).hypot(down / 5.5) {
            1.0.. => return Color::TRANSPARENT,
            0.75.. => 0xa8651c,
            _ if across + down < -2.0 => 0xfff0a8,
            _ => 0xffcb47,
        },
    };
    Color::hex(shade)
}

/// With `ACCEPT_GOLDEN` set, the file is made again.
fn assert_saved(name: &str, picture: &RgbaImage) {
    let path = support::root().join(name);
    if std::env::var_os("ACCEPT_GOLDEN").is_some() {
        picture.save(&path).unwrap();
    }
    assert!(
        image::open(path).unwrap().into_rgba8() == *picture,
        "{name} is out of date"
    );
}

#[test]
fn the_books_garden_is_made_here() {
    let sheet = paint(128, 16, |x, y| garden_tile(x / 16, x % 16, y));
    assert_saved("book/samples/tile_map/art/garden.png", &sheet);

    let folder = Folder::Disk(support::root().join("book/samples/tile_map"));
    let map = TileMap::load(&folder, "maps/garden.tmx").unwrap();
    let whole = photograph(&map, &Camera::default(), (480, 224));
    assert_saved("book/src/pictures/tile_map.png", &whole);
}
