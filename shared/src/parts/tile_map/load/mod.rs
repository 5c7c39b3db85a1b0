//! From Tiled's files to a [`TileMap`]. Nothing outside this folder knows the `tiled` crate.

mod cells;
mod files;
mod layers;
mod objects;
mod scan;
mod tilesets;
mod values;
mod xml;

use glam::{IVec2, Vec2, bvec2, ivec2, vec2};
use tiled::{Orientation, RenderOrder};

use super::TileMap;
use super::grid::Grid;
use super::view::Look;
use crate::basics::color::Color;
use crate::basics::error::{Error, Result};
use crate::basics::rect::Rect;
use crate::primitives::folder::Folder;
use cells::{Chunk, MAX_CELLS, too_big};
use layers::Builder;
use scan::Numbers;
use tilesets::Cutter;

const MAX_CELL_SIDE: u32 = 8192;

pub fn load(folder: &Folder, name: &str) -> Result<TileMap> {
    let (map, numbers) = files::parse(folder, name)?;
    let path = folder.path_of(name);
    build(&map, numbers, folder, &path).map_err(|problem| Error::about(&path, problem))
}

fn build(map: &tiled::Map, numbers: Numbers, folder: &Folder, path: &str) -> Result<TileMap> {
    if map.orientation != Orientation::Orthogonal {
        let kind = map.orientation;
        return Err(Error::new(format!(
            "{kind} maps are not supported, only orthogonal ones"
        )));
    }
    let blank = blank_grid(map, &numbers.layers)?;
    let tile_size = blank.tile_size;
    let bounds = Rect::at(
        blank.first.as_vec2() * tile_size,
        blank.count.as_vec2() * tile_size,
    );

    let mut cutter = Cutter::new(folder, path);
    let mut kinds = Vec::new();
    for tileset in map.tilesets() {
        kinds.extend(cutter.kinds_with_a_class(tileset)?);
    }
    let mut builder = Builder {
        map,
        path,
        cutter,
        blank,
        first_numbers: numbers.first_numbers,
        waiting: numbers.layers.into_iter(),
    };
    let plain = Look {
        offset: Vec2::ZERO,
        parallax: Vec2::ONE,
        parallax_origin: vec2(map.parallax_origin_x, map.parallax_origin_y),
        tint: Color::WHITE,
        opacity: 1.0,
    };
    let layers = map.layers().map(|it| builder.layer(it, plain, true));
    Ok(TileMap {
        path: path.to_owned(),
        bounds,
        tile_size,
        background: map.background_color.map(values::color),
        properties: values::properties(path.to_owned(), &map.properties),
        layers: layers.collect::<Result<_>>()?,
        kinds,
    })
}

/// A grid with no cells yet, large enough for the map and for every tile.
fn blank_grid(map: &tiled::Map, layers: &[Vec<Chunk>]) -> Result<Grid> {
    let sides = 1..=MAX_CELL_SIDE;
    if !sides.contains(&map.tile_width) || !sides.contains(&map.tile_height) {
        return Err(Error::new(format!(
            "a tile must be from 1 to {MAX_CELL_SIDE} px a side"
        )));
    }
    let (mut first, mut end) = if map.infinite() {
        (IVec2::MAX, IVec2::MIN)
    } else {
        let length = |cells| i32::try_from(cells).map_err(|_| too_big());
        (IVec2::ZERO, ivec2(length(map.width)?, length(map.height)?))
    };
    layers
        .iter()
        .flatten()
        .flat_map(Chunk::tiles)
        .for_each(|(at, _)| {
            (first, end) = (first.min(at), end.max(at + 1));
        });
    if first.x > end.x {
        (first, end) = (IVec2::ZERO, IVec2::ZERO);
    }
    let count = end.saturating_sub(first);
    let cells = count.x as u64 * count.y as u64;
    if cells.saturating_mul(layers.len().max(1) as u64) > MAX_CELLS {
        return Err(too_big());
    }
    let order = map.render_order;
    Ok(Grid {
        first,
        count,
        tile_size: vec2(map.tile_width as f32, map.tile_height as f32),
        backwards: bvec2(
            matches!(order, RenderOrder::LeftDown | RenderOrder::LeftUp),
            matches!(order, RenderOrder::RightUp | RenderOrder::LeftUp),
        ),
        cells: Vec::new(),
        kinds: Vec::new(),
    })
}
