//! Upright shapes with straight sides. Along a side every pixel is as far from
//! the edge as its neighbour, so one measurement serves for them all.

use std::ops::Range;

use glam::{DVec2, Vec2, ivec2};

use crate::basics::blend::{Premultiplied, to_byte};
use crate::basics::color::Color;
use crate::basics::rect::Rect;
use crate::primitives::graphics::blocks::tint;
use crate::primitives::graphics::canvas::Canvas;

impl Canvas {
    /// The same as `draw_shape`, for a shape that is plain once it is more than
    /// `margin` inside `bounds`.
    pub(in super::super) fn draw_box(
        &mut self,
        bounds: Rect,
        margin: f32,
        color: Color,
        distance_at: impl Fn(DVec2) -> f64,
    ) {
        let (near, far) = (bounds.position, bounds.position + bounds.size);
        // Far from the canvas an `f32` is too coarse to say where the middle is.
        if !(near.abs() + far.abs()).cmplt(Vec2::splat(1e6)).all() {
            return self.draw_shape(bounds, color, distance_at);
        }
        let on_canvas = |point: Vec2| point.clamp(Vec2::ZERO, self.size()).as_ivec2();
        let (min, max) = (on_canvas(near), on_canvas(far.ceil()));
        let (start, end) = (on_canvas((near + margin).ceil()), on_canvas(far - margin));
        if start.x >= end.x {
            return self.draw_shape(bounds, color, distance_at);
        }
        // A short box has no rows between its top and its bottom.
        let (start, end) = (start.min(max), end.max(start.min(max)));

        let premultiplied = Premultiplied::new(color);
        let color_at = |x: i32, y: i32| {
            let distance = distance_at(ivec2(x, y).as_dvec2() + 0.5);
            premultiplied.faded(to_byte(0.5 - distance as f32))
        };

        // The top and the bottom: two corners, and one colour a row between them.
        for rows in [min.y..start.y, end.y..max.y] {
            for columns in [min.x..start.x, end.x..max.x] {
                let (min, max) = (
                    ivec2(columns.start, rows.start),
                    ivec2(columns.end, rows.end),
                );
                self.divide(min, max, premultiplied, &distance_at);
            }
            for y in rows {
                self.fill(start.x..end.x, y..y + 1, color_at(start.x, y));
            }
        }

        // The rows between are all alike. Neighbours of one colour go together.
        let (mut left, mut pending) = (min.x, color_at(min.x, start.y));
        for x in (min.x..=start.x).chain(end.x..max.x) {
            let next = color_at(x, start.y);
            if next != pending {
                self.fill(left..x, start.y..end.y, pending);
                (left, pending) = (x, next);
            }
        }
        self.fill(left..max.x, start.y..end.y, pending);
    }

    pub(super) fn fill(&mut self, columns: Range<i32>, rows: Range<i32>, color: Premultiplied) {
        if color.alpha() > 0 {
            for y in rows {
                let row = self.row(y as usize);
                tint(
                    &mut row[columns.start as usize..columns.end as usize],
                    color,
                );
            }
        }
    }
}
