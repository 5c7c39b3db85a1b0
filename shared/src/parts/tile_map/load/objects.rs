//! Objects, from the `tiled` crate's type to ours.

use glam::{Vec2, vec2};
use tiled::{ObjectAlignment, ObjectShape};

use super::tilesets::{Cutter, Flips};
use super::values::properties;
use crate::basics::error::{Error, Result};
use crate::basics::rect::Rect;
use crate::parts::tile_map::object::{Object, Shape};

/// Where the objects of one layer are.
pub struct Setting<'a> {
    /// The map's file, for error messages.
    pub path: &'a str,
    pub offset: Vec2,
    /// Whether the layer and all its groups are visible.
    pub shown: bool,
}

pub fn object(source: &tiled::Object, setting: &Setting, cutter: &mut Cutter) -> Result<Object> {
    let label = match &*source.name {
        "" => format!("object {}", source.id()),
        name => format!("object {} {name:?}", source.id()),
    };
    let (position, rotation) = (vec2(source.x, source.y), source.rotation.to_radians());
    let turn = Vec2::from_angle(rotation);
    let place = |point: Vec2| setting.offset + position + turn.rotate(point);
    let place_all = |points: &[(f32, f32)]| points.iter().map(|&it| place(it.into())).collect();

    let (mut shape, size) = match &source.shape {
        ObjectShape::Point(..) => (Shape::Point, Vec2::ZERO),
        ObjectShape::Rect { width, height } => (Shape::Rectangle, vec2(*width, *height)),
        ObjectShape::Ellipse { width, height } => (Shape::Ellipse, vec2(*width, *height)),
        ObjectShape::Capsule { width, height } => (Shape::Capsule, vec2(*width, *height)),
        ObjectShape::Polygon { points } => (Shape::Polygon(place_all(points)), Vec2::ZERO),
        ObjectShape::Polyline { points } => (Shape::Polyline(place_all(points)), Vec2::ZERO),
        ObjectShape::Text { .. } if setting.shown && source.visible => {
            let problem = "drawing a text object is not supported: hide it or its layer in Tiled";
            return Err(Error::about(label, problem));
        }
        ObjectShape::Text {
            text,
            width,
            height,
            ..
        } => (Shape::Text(text.clone()), vec2(*width, *height)),
    };
    // Its box before it is turned, counted from its position.
    let mut frame = Rect::at(Vec2::ZERO, size);
    let mut class = source.user_type.clone();
    let mut properties = properties(format!("{}: {label}", setting.path), &source.properties);

    if let Some(tile) = source.get_tile() {
        let flips = Flips {
            horizontal: tile.flip_h,
            vertical: tile.flip_v,
            diagonal: tile.flip_d,
        };
        let kind = cutter.kind(tile.get_tileset(), tile.id(), flips);
        let kind = kind.map_err(|problem| Error::about(&label, problem))?;
        let natural = kind.image().size();
        let size = Vec2::select(size.cmpgt(Vec2::ZERO), size, natural);
        let anchor = anchor(tile.get_tileset().object_alignment);
        frame = Rect::at(kind.0.offset * size / natural - anchor * size, size);
        // As in Tiled, an object takes from its tile whatever it does not set itself.
        if class.is_empty() {
            class = kind.class().to_owned();
        }
        for (name, value) in &kind.properties().values {
            properties
                .values
                .entry(name.clone())
                .or_insert_with(|| value.clone());
        }
        shape = Shape::Tile(kind);
    }

    let rect = match &shape {
        Shape::Polygon(points) | Shape::Polyline(points) => box_around(points),
        _ if rotation == 0.0 => Rect::at(place(frame.position), frame.size),
        _ => {
            let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE];
            box_around(&corners.map(|corner| place(frame.position + corner * frame.size)))
        }
    };
    Ok(Object {
        id: source.id(),
        name: source.name.clone(),
        class,
        position: place(Vec2::ZERO),
        rect,
        rotation,
        visible: source.visible,
        shape,
        properties,
        picture: Rect::centered(position + turn.rotate(frame.center()), frame.size),
        opacity: source.opacity,
    })
}

/// Which point of a tile is at its object's position, from (0, 0) to (1, 1).
fn anchor(alignment: ObjectAlignment) -> Vec2 {
    match alignment {
        ObjectAlignment::TopLeft => vec2(0.0, 0.0),
        ObjectAlignment::Top => vec2(0.5, 0.0),
        ObjectAlignment::TopRight => vec2(1.0, 0.0),
        ObjectAlignment::Left => vec2(0.0, 0.5),
        ObjectAlignment::Center => vec2(0.5, 0.5),
        ObjectAlignment::Right => vec2(1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => vec2(0.0, 1.0),
        ObjectAlignment::Bottom => vec2(0.5, 1.0),
        ObjectAlignment::BottomRight => vec2(1.0, 1.0),
    }
}

fn box_around(points: &[Vec2]) -> Rect {
    let start = points.iter().copied().fold(Vec2::INFINITY, Vec2::min);
    let end = points.iter().copied().fold(Vec2::NEG_INFINITY, Vec2::max);
    Rect::at(start, end - start)
}
