//! Levels made in the [Tiled](https://www.mapeditor.org) editor.
//!
//! A [`TileMap`] is a pile of [`Layer`]s. A layer holds [`Tile`]s on a grid,
//! [`Object`]s placed freely, one picture, or other layers.

mod grid;
mod layer;
mod load;
mod object;
mod properties;
mod tile;
mod view;

use std::ops::{Index, IndexMut};

use glam::Vec2;

pub use layer::Layer;
pub use object::{Object, Shape};
pub use properties::{Properties, PropertyType};
pub use tile::{Cell, Tile, TileKind};

use crate::basics::color::Color;
use crate::basics::error::{Error, Result};
use crate::basics::rect::Rect;
use crate::primitives::folder::Folder;
use crate::primitives::graphics::camera::Camera;
use crate::primitives::graphics::canvas::Canvas;

/// A level from a `.tmx` file. Its positions are in pixels of the world.
///
/// ```
/// use shared::{Camera, Canvas, Folder, TileMap, embed};
///
/// static ASSETS: Folder = embed!("$CARGO_MANIFEST_DIR/../book/samples/tile_map");
///
/// let mut map = TileMap::load(&ASSETS, "maps/garden.tmx")?;
/// let player = map.object("Player")?.rect;
/// for coin in map["Coins"].tiles_touching(player) {
///     map["Coins"].remove(coin.cell);
/// }
/// map.draw(&mut Canvas::new(320, 180), &Camera::default());
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct TileMap {
    /// The map's file, for error messages.
    path: String,
    bounds: Rect,
    tile_size: Vec2,
    background: Option<Color>,
    properties: Properties,
    /// From the back to the front.
    layers: Vec<Layer>,
    /// Every tile of the tilesets that has a class.
    kinds: Vec<TileKind>,
}

impl TileMap {
    /// Reads a map, with its tilesets, templates and pictures. That is slow, so
    /// do it once, before the loop.
    pub fn load(folder: &Folder, name: &str) -> Result<Self> {
        load::load(folder, name)
    }

    /// The part of the world that the map covers. It starts at (0, 0), unless
    /// the map is infinite: then it is the box around all the tiles.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The width and height of one cell of the grid.
    pub fn tile_size(&self) -> Vec2 {
        self.tile_size
    }

    /// The map's background colour, if it has one.
    pub fn background(&self) -> Option<Color> {
        self.background
    }

    /// The custom properties of the map itself.
    pub fn properties(&self) -> &Properties {
        &self.properties
    }

    /// Moves the animated tiles on by `dt` seconds.
    pub fn update(&mut self, dt: f32) {
        for layer in &mut self.layers {
            layer.update(dt);
        }
    }

    /// Draws the background colour, if there is one, and then every visible layer.
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        if let Some(color) = self.background {
            canvas.fill_rect(canvas.bounds(), color);
        }
        for layer in &self.layers {
            layer.draw(canvas, camera);
        }
    }

    /// Every layer, from the back to the front. A group comes before its layers.
    pub fn layers(&self) -> Vec<&Layer> {
        self.layers.iter().flat_map(Layer::family).collect()
    }

    /// The layer with this name, inside a group or not. `map["Ground"]` is the
    /// short form, which panics where this returns an error.
    pub fn layer(&self, name: &str) -> Result<&Layer> {
        self.only("layer", "name", name, self.layers(), Layer::name)
    }

    /// The same layer, to be changed.
    pub fn layer_mut(&mut self, name: &str) -> Result<&mut Layer> {
        self.layer(name)?;
        let found = self.layers.iter_mut().find_map(|it| it.find_mut(name));
        Ok(found.expect("the layer was just found"))
    }

    /// The objects of every layer.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers().into_iter().flat_map(Layer::objects)
    }

    /// The object with this name.
    pub fn object(&self, name: &str) -> Result<&Object> {
        let objects = self.objects().collect();
        self.only("object", "name", name, objects, |object| &object.name)
    }

    /// The tile of the tilesets that has this class, ready for [`Layer::set`].
    pub fn tile_kind(&self, class: &str) -> Result<TileKind> {
        let kinds = self.kinds.iter().collect();
        self.only("tile", "class", class, kinds, TileKind::class)
            .cloned()
    }

    /// The one of `all` whose label is `wanted`. To choose between two would hide a mistake.
    fn only<'a, T>(
        &self,
        thing: &str,
        label: &str,
        wanted: &str,
        all: Vec<&'a T>,
        label_of: fn(&T) -> &str,
    ) -> Result<&'a T> {
        let mut matches = all.iter().filter(|it| label_of(it) == wanted);
        let problem = match (matches.next(), matches.next()) {
            (Some(only), None) => return Ok(only),
            (Some(_), Some(_)) => format!("more than one {thing} has the {label} {wanted:?}"),
            (None, _) => {
                let known = properties::choices(all.into_iter().map(label_of).collect());
                format!("no {thing} has the {label} {wanted:?} ({known})")
            }
        };
        Err(Error::about(&self.path, problem))
    }
}

impl Index<&str> for TileMap {
    type Output = Layer;

    #[track_caller]
    fn index(&self, name: &str) -> &Layer {
        match self.layer(name) {
            Ok(layer) => layer,
            Err(error) => panic!("{error}"),
        }
    }
}

impl IndexMut<&str> for TileMap {
    #[track_caller]
    fn index_mut(&mut self, name: &str) -> &mut Layer {
        match self.layer_mut(name) {
            Ok(layer) => layer,
            Err(error) => panic!("{error}"),
        }
    }
}
