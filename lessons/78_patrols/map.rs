//! Where the walls and crates stand.

use shared::sprite::Sprite;
use shared::{Vec2, vec2};

use crate::FIELD;
use crate::art::Art;
use crate::prop::Prop;
use crate::unit::Kind;

const TILE_SIZE: f32 = 64.0;
/// The pixels between the points that are tested along a line of sight.
const SIGHT_STEP: f32 = TILE_SIZE / 4.0;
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
            // A tile's centre is half a tile in from its corner.
            let center = FIELD.position + (vec2(column as f32, row as f32) + 0.5) * TILE_SIZE;
            props.push(Prop::new(kind, Sprite::new(frames, center)));
        }
    }
    props
}

/// Whether no stone stands between two points. Crates hide nobody.
pub fn has_line_of_sight(from: Vec2, to: Vec2) -> bool {
    let samples = (from.distance(to) / SIGHT_STEP) as u32;
    (0..samples).all(|sample| {
        let point = from.lerp(to, sample as f32 / samples as f32);
        let tile = (point - FIELD.position) / TILE_SIZE;
        let (column, row) = (tile.x as usize, tile.y as usize);
        MAP[row].chars().nth(column) != Some('#')
    })
}
