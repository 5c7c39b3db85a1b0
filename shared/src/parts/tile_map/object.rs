//! Things placed freely on a map: where the player starts, a door, a path.

use glam::Vec2;

use super::properties::Properties;
use super::tile::TileKind;
use super::view::View;
use crate::basics::rect::Rect;
use crate::primitives::graphics::canvas::Canvas;

/// One object of an object layer. A map draws the objects that are tiles. The
/// other shapes are there for the game to read.
///
/// ```
/// # use shared::{Folder, TileMap, embed, vec2};
/// # static ASSETS: Folder = embed!("$CARGO_MANIFEST_DIR/../book/samples/tile_map");
/// # let map = TileMap::load(&ASSETS, "maps/garden.tmx")?;
/// let player = map.object("Player")?;
/// assert_eq!(player.rect.size, vec2(12.0, 12.0));
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Object {
    /// Its number, which no other object of the map has.
    pub id: u32,
    /// Its name. It may be empty.
    pub name: String,
    /// Its class, which older versions of Tiled call its type. It may be empty.
    pub class: String,
    /// Its X and Y in Tiled, plus its layer's offset. That is the top-left
    /// corner of a rectangle, but usually the bottom-left corner of a tile.
    pub position: Vec2,
    /// The upright box around it.
    pub rect: Rect,
    /// How far it is turned round `position`: clockwise, in radians.
    pub rotation: f32,
    /// Whether it is shown in Tiled.
    pub visible: bool,
    /// What kind of object it is.
    pub shape: Shape,
    /// Its custom properties, with those of its template and its tile.
    pub properties: Properties,
    /// Where its tile is drawn before it is turned, without the layer's offset.
    pub(super) picture: Rect,
    pub(super) opacity: f32,
}

/// The kinds of object. Points are in the world, and are already turned.
///
/// ```
/// # use shared::{Folder, TileMap, embed};
/// # static ASSETS: Folder = embed!("$CARGO_MANIFEST_DIR/../book/samples/tile_map");
/// # let map = TileMap::load(&ASSETS, "maps/garden.tmx")?;
/// use shared::tile_map::Shape;
///
/// assert_eq!(map.object("Player")?.shape, Shape::Rectangle);
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    /// Only a position.
    Point,
    /// A rectangle.
    Rectangle,
    /// An ellipse or a circle.
    Ellipse,
    /// A rectangle with two round ends.
    Capsule,
    /// A closed shape, by its corners.
    Polygon(Vec<Vec2>),
    /// An open line, by its points.
    Polyline(Vec<Vec2>),
    /// A tile that is not on the grid.
    Tile(TileKind),
    /// Some words.
    Text(String),
}

impl Object {
    /// Whether there is something of it to draw.
    pub(super) fn shows_in(&self, view: &View) -> bool {
        // However it is turned, it stays this near.
        let reach = self.picture.grown(self.picture.size.element_sum());
        self.visible && matches!(self.shape, Shape::Tile(_)) && reach.overlaps(view.visible)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, mut view: View, seconds: f64) {
        if let Shape::Tile(kind) = &self.shape {
            view.opacity *= self.opacity;
            let image = kind.image_at(seconds);
            if self.rotation == 0.0 {
                view.draw(canvas, image, self.picture);
            } else {
                view.draw_turned(canvas, image, self.picture, self.rotation);
            }
        }
    }
}
