//! One tile: where it is, and what it is.

use std::rc::Rc;

use glam::Vec2;

use super::properties::Properties;
use crate::basics::rect::Rect;
use crate::primitives::graphics::image::Image;

/// A place on the grid, counted as Tiled's status bar counts it.
///
/// ```
/// use shared::tile_map::Cell;
///
/// let cell = Cell::new(4, 2);
/// let below = Cell::new(cell.column, cell.row + 1);
/// assert_eq!(below.row, 3);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// How many cells to the right.
    pub column: i32,
    /// How many cells down.
    pub row: i32,
}

impl Cell {
    /// The cell in this column and row.
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }
}

/// A tile that was found in a layer.
///
/// ```
/// # use shared::{Folder, TileMap, embed, vec2};
/// # static ASSETS: Folder = embed!("$CARGO_MANIFEST_DIR/../book/samples/tile_map");
/// # let map = TileMap::load(&ASSETS, "maps/garden.tmx")?;
/// let tile = map["Walls"].tile_at(vec2(20.0, 5.0)).unwrap();
/// assert_eq!(tile.rect.left(), 16.0);
/// assert_eq!(tile.kind.class(), "hedge");
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Tile {
    /// Where it is on the grid.
    pub cell: Cell,
    /// That cell in the world. A large tile's picture goes outside it.
    pub rect: Rect,
    /// Which tile of the tileset it is.
    pub kind: TileKind,
}

/// A tile of a tileset, flipped as it was in Tiled. It is a handle: a clone is cheap.
///
/// ```
/// # use shared::{Folder, TileMap, embed};
/// # static ASSETS: Folder = embed!("$CARGO_MANIFEST_DIR/../book/samples/tile_map");
/// # let map = TileMap::load(&ASSETS, "maps/garden.tmx")?;
/// let coin = map.tile_kind("coin")?;
/// assert_eq!(coin.properties().get("points"), Ok(10));
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct TileKind(pub(super) Rc<Facts>);

#[derive(Debug, PartialEq)]
pub(super) struct Facts {
    pub id: u32,
    pub class: String,
    pub properties: Properties,
    /// How far the tileset moves each of its pictures.
    pub offset: Vec2,
    pub image: Image,
    /// Empty, unless the tile is animated.
    pub frames: Vec<Frame>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Frame {
    pub image: Image,
    pub milliseconds: u64,
}

impl TileKind {
    /// Its number in its tileset, from 0.
    pub fn id(&self) -> u32 {
        self.0.id
    }

    /// Its class, which older versions of Tiled call its type. It may be empty.
    pub fn class(&self) -> &str {
        &self.0.class
    }

    /// Its custom properties.
    pub fn properties(&self) -> &Properties {
        &self.0.properties
    }

    /// Its picture, with no animation.
    pub fn image(&self) -> &Image {
        &self.0.image
    }

    /// The picture that shows `seconds` after the start.
    pub(super) fn image_at(&self, seconds: f64) -> &Image {
        let frames = &self.0.frames;
        let mut time = (seconds * 1000.0) as u64;
        // As in Tiled, a frame of no length stops the animation.
        if !frames.is_empty() && frames.iter().all(|frame| frame.milliseconds > 0) {
            time %= frames.iter().map(|frame| frame.milliseconds).sum::<u64>();
        }
        for frame in frames {
            if time < frame.milliseconds || frame.milliseconds == 0 {
                return &frame.image;
            }
            time -= frame.milliseconds;
        }
        self.image()
    }
}
