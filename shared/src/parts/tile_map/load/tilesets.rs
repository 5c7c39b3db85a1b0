//! Cuts tiles out of their pictures, and flips them. Each is made once, when first needed.

use std::collections::{BTreeMap, HashMap};
use std::mem::swap;
use std::rc::Rc;

use glam::vec2;
use tiled::{FillMode, ImageRect, TileRenderSize, Tileset};

use super::files::name_of;
use super::values::{color, properties};
use crate::basics::error::{Error, Result};
use crate::parts::tile_map::tile::{Facts, Frame, TileKind};
use crate::primitives::folder::Folder;
use crate::primitives::graphics::image::Image;

/// Tiled makes all eight turns and mirror images from three flips. The diagonal one is first.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Flips {
    pub horizontal: bool,
    pub vertical: bool,
    pub diagonal: bool,
}

pub struct Cutter<'a> {
    folder: &'a Folder,
    /// The map's file, for error messages.
    path: &'a str,
    pictures: BTreeMap<String, Image>,
    /// A tileset is known by its address, since two can have the same name.
    kinds: HashMap<(*const Tileset, u32, Flips), TileKind>,
}

impl<'a> Cutter<'a> {
    pub fn new(folder: &'a Folder, path: &'a str) -> Self {
        Self {
            folder,
            path,
            pictures: BTreeMap::new(),
            kinds: HashMap::new(),
        }
    }

    /// The tiles of a tileset that have a class, in order.
    pub fn kinds_with_a_class(&mut self, tileset: &Tileset) -> Result<Vec<TileKind>> {
        let with_class = tileset
            .tiles()
            .filter(|(_, tile)| !tile.user_type.is_empty());
        let mut ids: Vec<u32> = with_class.map(|(id, _)| id).collect();
        ids.sort_unstable();
        // Tiled keeps the class of a tile that was cut off the end of its sheet.
        ids.retain(|&id| tileset.image.is_none() || id < tileset.tilecount);
        let kind = |id| self.kind(tileset, id, Flips::default());
        ids.into_iter().map(kind).collect()
    }

    pub fn kind(&mut self, tileset: &Tileset, id: u32, flips: Flips) -> Result<TileKind> {
        let key = (&raw const *tileset, id, flips);
        if let Some(kind) = self.kinds.get(&key) {
            return Ok(kind.clone());
        }
        let name = format!("tileset {:?}", tileset.name);
        let facts = self.facts(
            tileset,
            id,
            flips,
            format!("{}: {name}: tile {id}", self.path),
        );
        let kind = TileKind(Rc::new(
            facts.map_err(|problem| Error::about(name, problem))?,
        ));
        self.kinds.insert(key, kind.clone());
        Ok(kind)
    }

    fn facts(&mut self, tileset: &Tileset, id: u32, flips: Flips, owner: String) -> Result<Facts> {
        if tileset.tile_render_size != TileRenderSize::Tile {
            return Err(Error::new(
                "the Tile Render Size \"Map Grid Size\" is not supported",
            ));
        }
        if tileset.fill_mode != FillMode::Stretch {
            return Err(Error::new(
                "the Fill Mode \"Preserve Aspect Ratio\" is not supported",
            ));
        }
        let tile = tileset.get_tile(id).ok_or_else(|| no_tile(id))?;
        let mut frames = Vec::new();
        for frame in tile.animation.iter().flatten() {
            frames.push(Frame {
                image: self.cut(tileset, frame.tile_id, flips)?,
                milliseconds: frame.duration.into(),
            });
        }
        Ok(Facts {
            id,
            class: tile.user_type.clone(),
            properties: properties(owner, &tile.properties),
            offset: vec2(tileset.offset_x as f32, tileset.offset_y as f32),
            image: self.cut(tileset, id, flips)?,
            frames,
        })
    }

    fn cut(&mut self, tileset: &Tileset, id: u32, flips: Flips) -> Result<Image> {
        let tile = tileset.get_tile(id).ok_or_else(|| no_tile(id))?;
        let source = tile.image.as_ref().or(tileset.image.as_ref());
        let source = source.ok_or_else(|| no_tile(id))?;
        let picture = self.picture(source)?;
        let [left, top, width, height] = match tile.image_rect {
            // The whole picture, which may have been resized since Tiled saw it.
            Some(ImageRect {
                x: 0,
                y: 0,
                width,
                height,
            }) if (width, height) == (source.width, source.height) => {
                [0, 0, picture.width(), picture.height()]
            }
            Some(part) => [part.x, part.y, part.width, part.height].map(i32::cast_unsigned),
            None => place_in_sheet(tileset, id),
        };
        if left.saturating_add(width) > picture.width()
            || top.saturating_add(height) > picture.height()
        {
            let (name, width, height) =
                (name_of(&source.source), picture.width(), picture.height());
            return Err(Error::new(format!(
                "tile {id} is outside {name}, which is {width}×{height}"
            )));
        }
        Ok(flipped_part(&picture, [left, top, width, height], flips))
    }

    /// A whole picture, without its transparent colour.
    pub fn picture(&mut self, source: &tiled::Image) -> Result<Image> {
        let name = name_of(&source.source);
        let key = source.transparent_colour.map(color);
        let label = format!("{name} {key:?}");
        if !self.pictures.contains_key(&label) {
            let image = Image::load(self.folder, &name)?;
            let image = key.map(|key| image.keyed(key)).unwrap_or(image);
            self.pictures.insert(label.clone(), image);
        }
        Ok(self.pictures[&label].clone())
    }
}

fn no_tile(id: u32) -> Error {
    Error::new(format!("has no tile {id}"))
}

/// The left, top, width and height of a tile.
fn place_in_sheet(tileset: &Tileset, id: u32) -> [u32; 4] {
    let (width, height, columns) = (
        tileset.tile_width,
        tileset.tile_height,
        tileset.columns.max(1),
    );
    let start = |index: u32, length: u32| {
        index
            .saturating_mul(length + tileset.spacing)
            .saturating_add(tileset.margin)
    };
    [
        start(id % columns, width),
        start(id / columns, height),
        width,
        height,
    ]
}

fn flipped_part(
    picture: &Image,
    [left, top, mut width, mut height]: [u32; 4],
    flips: Flips,
) -> Image {
    if flips.diagonal {
        swap(&mut width, &mut height);
    }
    Image::build(width, height, |pixels| {
        for (row, y) in pixels.chunks_mut(width.max(1) as usize).zip(0..) {
            for (pixel, x) in row.iter_mut().zip(0..) {
                let x = if flips.horizontal { width - 1 - x } else { x };
                let y = if flips.vertical { height - 1 - y } else { y };
                let (x, y) = if flips.diagonal { (y, x) } else { (x, y) };
                *pixel = picture.row((top + y) as usize)[(left + x) as usize];
            }
        }
    })
}
