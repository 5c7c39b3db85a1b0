//! Drawing pictures: clip each one to the canvas, and queue what is left.

use std::ops::Range;

use glam::Vec2;

use super::Canvas;
use super::fast::{Blit, Span};
use crate::basics::blend::to_byte;
use crate::basics::rect::Rect;
use crate::primitives::graphics::image::Image;

impl Canvas {
    /// Draws a picture with its top-left corner at the pixel nearest `position`.
    pub fn draw_image(&mut self, image: &Image, position: Vec2) {
        self.draw_image_faded(image, position, 1.0);
    }

    /// Draws a picture with its middle at `center`.
    pub fn draw_image_centered(&mut self, image: &Image, center: Vec2) {
        self.draw_image(image, center - image.size() / 2.0);
    }

    /// Draws only `part` of a picture, with that part's corner at `position`.
    pub fn draw_image_part(&mut self, image: &Image, part: Rect, position: Vec2) {
        if (part.position + part.size).is_finite() {
            let columns = nearest(part.left())..nearest(part.right());
            let rows = nearest(part.top())..nearest(part.bottom());
            self.place(image, columns, rows, position, 255);
        }
    }

    /// Draws a picture see-through: `opacity` runs from 0 (gone) to 1.
    #[inline(never)]
    pub fn draw_image_faded(&mut self, image: &Image, position: Vec2, opacity: f32) {
        let (columns, rows) = (0..image.width().into(), 0..image.height().into());
        self.place(image, columns, rows, position, to_byte(opacity));
    }

    #[inline(always)]
    pub(super) fn place(
        &mut self,
        image: &Image,
        columns: Range<i64>,
        rows: Range<i64>,
        position: Vec2,
        opacity: u8,
    ) {
        let across = clip(columns, image.width(), position.x, self.width);
        let down = clip(rows, image.height(), position.y, self.height);
        if let (Some(across), Some(down), 1..) = (across, down, opacity) {
            let sprite = Blit {
                image: image.clone(),
                across,
                down,
                opacity,
            };
            self.queue.get_mut().push(sprite, self.pixels.get_mut());
        }
    }
}

/// Along one axis: which of the `wanted` pixels exist in the picture and land
/// on the canvas, when the first of them is put at `position`.
fn clip(wanted: Range<i64>, image_length: u32, position: f32, canvas_length: u32) -> Option<Span> {
    let shift = nearest(position) - wanted.start;
    let start = wanted.start.max(0).max(-shift);
    let end = (wanted.end.min(image_length.into())).min(i64::from(canvas_length) - shift);
    (position.is_finite() && start < end).then_some(Span {
        source: start as u32,
        start: (start + shift) as u32,
        end: (end + shift) as u32,
    })
}

/// `(value + 0.5).floor()`, which on many processors would be a slow call.
/// `as i32` stops at the largest value it can hold, so sums of these are safe.
fn nearest(value: f32) -> i64 {
    let towards_zero = (value + 0.5) as i32;
    i64::from(towards_zero) - i64::from(towards_zero as f32 > value + 0.5)
}
