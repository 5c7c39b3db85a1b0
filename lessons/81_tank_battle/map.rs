//! Where the walls and crates stand.

use shared::sprite::Sprite;
use shared::{Vec2, vec2};

use crate::FIELD;
use crate::art::Art;
use crate::prop::Prop;
use crate::unit::Kind;

const TILE: f32 = 64.0;
/// `#` is stone and `c` is a crate.
const MAP: [&str; 10] = [
    "....................",
    "......c......c......",
    "...##..........##...",
    "...#....####....#...",
    "...c............c...",
    "...c...c....c...c...",
    "...#...#....#...#...",
    "...##..........##...",
    ".......c....c.......",
    "....................",
];

pub fn props(art: &Art) -> Vec<Prop> {
    let mut props = Vec::new();
    for (row, line) in MAP.iter().enumerate() {
        for (column, letter) in line.chars().enumerate() {
            let (kind, frames) = match letter {
                '#' => (Kind::Wall, &art.wall),
                'c' => (Kind::Crate, &art.wooden_crate),
                _ => continue,
            };
            let center = FIELD.position + (vec2(column as f32, row as f32) + 0.5) * TILE;
            props.push(Prop::new(kind, Sprite::new(frames, center)));
        }
    }
    props
}

/// Whether no stone stands between two points. Crates hide nobody.
pub fn is_clear(from: Vec2, to: Vec2) -> bool {
    let samples = (from.distance(to) / (TILE / 4.0)) as u32;
    (0..samples).all(|sample| {
        let point = from.lerp(to, sample as f32 / samples as f32);
        let tile = (point - FIELD.position) / TILE;
        MAP[tile.y as usize].as_bytes()[tile.x as usize] != b'#'
    })
}
