//! The tiles of one layer. Positions here do not include the layer's offset.

use std::ops::Range;

use glam::{BVec2, IVec2, Vec2, ivec2, vec2};

use super::tile::{Cell, TileKind};
use super::view::View;
use crate::basics::rect::Rect;
use crate::primitives::graphics::canvas::Canvas;

#[derive(Debug, Clone)]
pub(super) struct Grid {
    /// The top-left cell, and how many columns and rows there are.
    pub first: IVec2,
    pub count: IVec2,
    pub tile_size: Vec2,
    /// Whether Tiled draws from right to left, and from the bottom up.
    pub backwards: BVec2,
    /// Row after row. 0 is an empty cell, 1 is the first of `kinds`, and so on.
    pub cells: Vec<u32>,
    pub kinds: Vec<TileKind>,
}

impl Grid {
    pub fn get(&self, cell: Cell) -> Option<&TileKind> {
        let number = self.cells[self.index(cell)?].checked_sub(1)?;
        Some(&self.kinds[number as usize])
    }

    /// Returns whether the cell is on the grid.
    pub fn set(&mut self, cell: Cell, kind: Option<&TileKind>) -> bool {
        let Some(index) = self.index(cell) else {
            return false;
        };
        self.cells[index] = kind.map_or(0, |kind| self.number_of(kind));
        true
    }

    fn number_of(&mut self, kind: &TileKind) -> u32 {
        let known = self.kinds.iter().position(|it| it == kind);
        let index = known.unwrap_or_else(|| {
            self.kinds.push(kind.clone());
            self.kinds.len() - 1
        });
        index as u32 + 1
    }

    pub fn index(&self, cell: Cell) -> Option<usize> {
        let at = ivec2(cell.column, cell.row).saturating_sub(self.first);
        let inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.count).all();
        inside.then(|| (at.y * self.count.x + at.x) as usize)
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        let corner = vec2(cell.column as f32, cell.row as f32) * self.tile_size;
        Rect::at(corner, self.tile_size)
    }

    /// The columns and rows of the grid that `area` overlaps.
    pub fn under(&self, area: Rect) -> (Range<i32>, Range<i32>) {
        let far_corner = area.position + area.size;
        if far_corner.is_nan() {
            return (0..0, 0..0);
        }
        let start = (area.position / self.tile_size).floor().as_ivec2();
        let end = (far_corner / self.tile_size).ceil().as_ivec2();
        let (start, end) = (start.max(self.first), end.min(self.first + self.count));
        (start.x..end.x, start.y..end.y)
    }

    /// Visits only the cells near the screen, so the size of the map costs nothing.
    pub fn draw(&self, canvas: &mut Canvas, view: &View, seconds: f64) {
        let (columns, rows) = self.under(view.visible.grown(self.overhang()));
        for row in in_order(rows, self.backwards.y) {
            for column in in_order(columns.clone(), self.backwards.x) {
                let cell = Cell::new(column, row);
                if let Some(kind) = self.get(cell) {
                    let corner = self.rect(cell).position + self.picture_offset(kind);
                    let area = Rect::at(corner, kind.image().size());
                    view.draw(canvas, kind.image_at(seconds), area);
                }
            }
        }
    }

    /// A picture stands on the bottom-left corner of its cell.
    fn picture_offset(&self, kind: &TileKind) -> Vec2 {
        kind.0.offset + vec2(0.0, self.tile_size.y - kind.image().size().y)
    }

    /// How far a picture can go outside its cell: a tree can show while its cell does not.
    fn overhang(&self) -> f32 {
        let overhang = |kind: &TileKind| {
            let start = self.picture_offset(kind);
            let past_end = start + kind.image().size() - self.tile_size;
            past_end.max(-start).max_element()
        };
        self.kinds.iter().map(overhang).fold(0.0, f32::max)
    }
}

fn in_order(range: Range<i32>, backwards: bool) -> impl Iterator<Item = i32> {
    let Range { start, end } = range;
    range.map(move |n| if backwards { end - 1 - (n - start) } else { n })
}
