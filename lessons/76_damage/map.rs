//! Where the walls and crates stand.

use shared::sprite::Sprite;
use shared::vec2;

use crate::FIELD;
use crate::art::Art;
use crate::prop::Prop;
use crate::unit::Kind;

const TILE_SIZE: f32 = 64.0;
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
