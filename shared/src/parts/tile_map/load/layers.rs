//! Layers, from the `tiled` crate's types to ours.

use std::collections::BTreeMap;
use std::vec;

use glam::{bvec2, vec2};
use tiled::{DrawOrder, LayerType};

use super::cells::Chunk;
use super::objects::{Setting, object};
use super::tilesets::{Cutter, Flips};
use super::values::{color, properties};
use crate::basics::color::Color;
use crate::basics::error::{Error, Result};
use crate::parts::tile_map::grid::Grid;
use crate::parts::tile_map::layer::{Content, Layer};
use crate::parts::tile_map::tile::{Cell, TileKind};
use crate::parts::tile_map::view::Look;

pub struct Builder<'a> {
    pub map: &'a tiled::Map,
    /// The map's file, for error messages.
    pub path: &'a str,
    pub cutter: Cutter<'a>,
    /// The size and order that every tile layer has. It has no cells.
    pub blank: Grid,
    pub first_numbers: Vec<u32>,
    /// The cells of the tile layers that are not built yet.
    pub waiting: vec::IntoIter<Vec<Chunk>>,
}

impl Builder<'_> {
    /// `outer` and `shown` come from the groups that the layer is in.
    pub fn layer(&mut self, source: tiled::Layer, outer: Look, shown: bool) -> Result<Layer> {
        let label = format!("layer {:?}", source.name);
        let tint = source.tint_color.map_or(Color::WHITE, color);
        let look = Look {
            offset: outer.offset + vec2(source.offset_x, source.offset_y),
            parallax: outer.parallax * vec2(source.parallax_x, source.parallax_y),
            tint: multiply(outer.tint, tint),
            opacity: outer.opacity * source.opacity * (f32::from(tint.a) / 255.0),
            ..outer
        };
        let content = self.content(source, look, shown && source.visible);
        Ok(Layer {
            visible: source.visible,
            name: source.name.clone(),
            class: source.user_type.clone(),
            properties: properties(format!("{}: {label}", self.path), &source.properties),
            look,
            content: content.map_err(|problem| Error::about(label, problem))?,
            seconds: 0.0,
        })
    }

    fn content(&mut self, source: tiled::Layer, look: Look, shown: bool) -> Result<Content> {
        if source.blend_mode != "normal" {
            let mode = &source.blend_mode;
            return Err(Error::new(format!(
                "the blend mode {mode:?} is not supported"
            )));
        }
        Ok(match source.layer_type() {
            LayerType::Tiles(_) => Content::Tiles(self.next_grid()?),
            LayerType::Objects(layer) => {
                let (path, offset) = (self.path, look.offset);
                let setting = Setting {
                    path,
                    offset,
                    shown,
                };
                let objects = layer
                    .objects()
                    .map(|it| object(&it, &setting, &mut self.cutter));
                Content::Objects {
                    objects: objects.collect::<Result<_>>()?,
                    top_down: layer.draw_order == DrawOrder::TopDown,
                }
            }
            LayerType::Image(layer) => Content::Picture {
                image: layer
                    .image
                    .as_ref()
                    .map(|it| self.cutter.picture(it))
                    .transpose()?,
                repeat: bvec2(layer.repeat_x, layer.repeat_y),
            },
            LayerType::Group(group) => {
                let layers = group.layers().map(|it| self.layer(it, look, shown));
                Content::Group(layers.collect::<Result<_>>()?)
            }
        })
    }

    fn next_grid(&mut self) -> Result<Grid> {
        let mut grid = self.blank.clone();
        grid.cells = vec![0; grid.count.element_product() as usize];
        // From Tiled's numbers to the grid's own.
        let mut known = BTreeMap::new();
        for chunk in self.waiting.next().unwrap_or_default() {
            for (at, number) in chunk.tiles() {
                let own_number = match known.get(&number) {
                    Some(&own_number) => own_number,
                    None => {
                        let place = format!("the tile at {}, {}", at.x, at.y);
                        let kind = self.kind(number).map_err(|it| Error::about(place, it))?;
                        grid.kinds.push(kind);
                        *known.entry(number).or_insert(grid.kinds.len() as u32)
                    }
                };
                let index = grid.index(Cell::new(at.x, at.y));
                grid.cells[index.expect("the grid was made to hold every tile")] = own_number;
            }
        }
        Ok(grid)
    }

    /// The top four bits of a number are flips. The rest counts through all the tilesets.
    fn kind(&mut self, number: u32) -> Result<TileKind> {
        let flips = Flips {
            horizontal: number & (1 << 31) != 0,
            vertical: number & (1 << 30) != 0,
            diagonal: number & (1 << 29) != 0,
        };
        let number = number & (u32::MAX >> 4);
        let tilesets = self.first_numbers.iter().zip(self.map.tilesets());
        let (first, tileset) = tilesets
            .filter(|&(&first, _)| first <= number)
            .max_by_key(|&(&first, _)| first)
            .ok_or_else(|| Error::new(format!("no tileset has a tile with the number {number}")))?;
        self.cutter.kind(tileset, number - first, flips)
    }
}

fn multiply(a: Color, b: Color) -> Color {
    let multiply = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
    Color::rgb(multiply(a.r, b.r), multiply(a.g, b.g), multiply(a.b, b.b))
}
