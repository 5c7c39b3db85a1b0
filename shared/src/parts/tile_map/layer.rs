//! One layer of a map: drawing it, and asking what is where.

use glam::{BVec2, Vec2};

use super::grid::Grid;
use super::object::Object;
use super::properties::Properties;
use super::tile::{Cell, Tile, TileKind};
use super::view::{Look, View};
use crate::basics::rect::Rect;
use crate::primitives::graphics::camera::Camera;
use crate::primitives::graphics::canvas::Canvas;
use crate::primitives::graphics::image::Image;

/// A tile layer, an object layer, an image layer or a group. Only a tile layer
/// has tiles, and only an object layer has objects.
///
/// ```
/// # use shared::{Folder, Rect, TileMap, embed};
/// # static ASSETS: Folder = embed!("$CARGO_MANIFEST_DIR/../book/samples/tile_map");
/// # let mut map = TileMap::load(&ASSETS, "maps/garden.tmx")?;
/// let walls = map.layer_mut("Walls")?;
/// let blast = Rect::new(8.0, 0.0, 16.0, 16.0);
/// for wall in walls.tiles_touching(blast) {
///     walls.remove(wall.cell);
/// }
/// assert!(walls.tiles_touching(blast).is_empty());
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Layer {
    /// Whether it is drawn. A hidden layer still has its tiles and objects.
    pub visible: bool,
    pub(super) name: String,
    pub(super) class: String,
    pub(super) properties: Properties,
    pub(super) look: Look,
    pub(super) content: Content,
    /// The clock of its animated tiles.
    pub(super) seconds: f64,
}

#[derive(Debug, Clone)]
pub(super) enum Content {
    Tiles(Grid),
    Objects {
        objects: Vec<Object>,
        top_down: bool,
    },
    Picture {
        image: Option<Image>,
        repeat: BVec2,
    },
    Group(Vec<Layer>),
}

impl Layer {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its class. It may be empty.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// Its custom properties.
    pub fn properties(&self) -> &Properties {
        &self.properties
    }

    /// Draws this layer alone, or all the layers of this group.
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let view = View::new(self.look, camera, canvas.size());
        let Some(view) = view.filter(|_| self.visible) else {
            return;
        };
        match &self.content {
            Content::Tiles(grid) => grid.draw(canvas, &view, self.seconds),
            Content::Objects { objects, top_down } => {
                let mut shown: Vec<_> = objects.iter().filter(|it| it.shows_in(&view)).collect();
                if *top_down {
                    shown.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
                }
                for object in shown {
                    object.draw(canvas, view, self.seconds);
                }
            }
            Content::Picture { image, repeat } => {
                if let Some(image) = image {
                    view.draw_repeated(canvas, image, *repeat);
                }
            }
            Content::Group(layers) => layers.iter().for_each(|it| it.draw(canvas, camera)),
        }
    }

    /// The tile in a cell, if there is one.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        let grid = self.grid()?;
        let kind = grid.get(cell)?.clone();
        let mut rect = grid.rect(cell);
        rect.position += self.look.offset;
        Some(Tile { cell, rect, kind })
    }

    /// The cell that a point of the world is in, if the map has a cell there.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let grid = self.grid()?;
        let at = ((point - self.look.offset) / grid.tile_size).floor();
        let cell = Cell::new(at.x as i32, at.y as i32);
        (at.is_finite() && grid.index(cell).is_some()).then_some(cell)
    }

    /// The tile at a point of the world, if there is one.
    pub fn tile_at(&self, point: Vec2) -> Option<Tile> {
        self.tile(self.cell_at(point)?)
    }

    /// The tiles whose cells `area` overlaps, row after row. As in
    /// [`Rect::overlaps`], sharing only an edge does not count.
    pub fn tiles_touching(&self, area: Rect) -> Vec<Tile> {
        let Some(grid) = self.grid() else {
            return Vec::new();
        };
        let (columns, rows) = grid.under(Rect::at(area.position - self.look.offset, area.size));
        rows.flat_map(|row| columns.clone().map(move |column| Cell::new(column, row)))
            .filter_map(|cell| self.tile(cell))
            .collect()
    }

    /// All its tiles, row after row. This visits the whole map, so keep it out of the loop.
    pub fn tiles(&self) -> Vec<Tile> {
        self.tiles_touching(Rect::centered(Vec2::ZERO, Vec2::MAX))
    }

    /// Puts a tile in a cell. Returns `false` if the map has no such cell.
    pub fn set(&mut self, cell: Cell, kind: &TileKind) -> bool {
        self.grid_mut()
            .is_some_and(|grid| grid.set(cell, Some(kind)))
    }

    /// Empties a cell, and returns the tile that was in it.
    pub fn remove(&mut self, cell: Cell) -> Option<Tile> {
        let tile = self.tile(cell)?;
        self.grid_mut()?.set(cell, None);
        Some(tile)
    }

    /// Its objects, in the order of the file.
    pub fn objects(&self) -> &[Object] {
        match &self.content {
            Content::Objects { objects, .. } => objects,
            _ => &[],
        }
    }

    /// Takes the object with this id out of the layer.
    pub fn remove_object(&mut self, id: u32) -> Option<Object> {
        let Content::Objects { objects, .. } = &mut self.content else {
            return None;
        };
        let index = objects.iter().position(|object| object.id == id)?;
        Some(objects.remove(index))
    }

    pub(super) fn update(&mut self, dt: f32) {
        self.seconds += f64::from(dt);
        if let Content::Group(layers) = &mut self.content {
            layers.iter_mut().for_each(|layer| layer.update(dt));
        }
    }

    /// This layer, and every layer inside it.
    pub(super) fn family(&self) -> Vec<&Self> {
        let mut family = vec![self];
        if let Content::Group(layers) = &self.content {
            family.extend(layers.iter().flat_map(Self::family));
        }
        family
    }

    pub(super) fn find_mut(&mut self, name: &str) -> Option<&mut Self> {
        if self.name == name {
            return Some(self);
        }
        match &mut self.content {
            Content::Group(layers) => layers.iter_mut().find_map(|it| it.find_mut(name)),
            _ => None,
        }
    }

    fn grid(&self) -> Option<&Grid> {
        match &self.content {
            Content::Tiles(grid) => Some(grid),
            _ => None,
        }
    }

    fn grid_mut(&mut self) -> Option<&mut Grid> {
        match &mut self.content {
            Content::Tiles(grid) => Some(grid),
            _ => None,
        }
    }
}
