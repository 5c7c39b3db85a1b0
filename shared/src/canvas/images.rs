//! Drawing pictures: clip, then copy or blend one row at a time.

use std::ops::Range;

use glam::Vec2;

use crate::blend::{Premultiplied, to_byte};
use crate::{Canvas, Color, Image, Rect};

impl Canvas {
    /// Draws a picture with its top-left corner at the pixel nearest `position`.
    pub fn draw_image(&mut self, image: &Image, position: Vec2) {
        self.draw_image_part(image, Rect::at(Vec2::ZERO, image.size()), position);
    }

    /// Draws a picture with its middle at `center`.
    pub fn draw_image_centered(&mut self, image: &Image, center: Vec2) {
        self.draw_image(image, center - image.size() / 2.0);
    }

    /// Draws only `part` of a picture, with that part's corner at `position`.
    pub fn draw_image_part(&mut self, image: &Image, part: Rect, position: Vec2) {
        if image.is_opaque() {
            self.for_each_row(image, part, position, copy_row);
        } else {
            self.for_each_row(image, part, position, blend_row);
        }
    }

    /// Draws a picture see-through: `opacity` runs from 0 (gone) to 1.
    pub fn draw_image_faded(&mut self, image: &Image, position: Vec2, opacity: f32) {
        let opacity = to_byte(opacity);
        let whole = Rect::at(Vec2::ZERO, image.size());
        self.for_each_row(image, whole, position, |source, target| {
            for (source, target) in source.iter().zip(target) {
                *target = source.faded(opacity).over(*target);
            }
        });
    }

    /// Pairs each visible row of the picture with the canvas pixels under it.
    fn for_each_row(
        &mut self,
        image: &Image,
        part: Rect,
        position: Vec2,
        paint: impl Fn(&[Premultiplied], &mut [Color]),
    ) {
        let across = clip(
            part.left()..part.right(),
            image.width(),
            position.x,
            self.width,
        );
        let down = clip(
            part.top()..part.bottom(),
            image.height(),
            position.y,
            self.height,
        );
        let (Some((columns, left)), Some((rows, top))) = (across, down) else {
            return;
        };
        for (source_y, target_y) in rows.zip(top..) {
            let source = &image.row(source_y)[columns.clone()];
            paint(source, &mut self.row(target_y)[left..][..source.len()]);
        }
    }
}

/// Along one axis: which of the `wanted` pixels exist in the picture and land
/// on the canvas, and where the first of them lands.
fn clip(
    wanted: Range<f32>,
    image_length: u32,
    position: f32,
    canvas_length: u32,
) -> Option<(Range<usize>, usize)> {
    if !(wanted.start + wanted.end + position).is_finite() {
        return None;
    }
    // `as i32` stops at the largest value it can hold, so these sums are safe.
    let nearest = |value: f32| i64::from((value + 0.5).floor() as i32);
    let shift = nearest(position) - nearest(wanted.start);
    let start = nearest(wanted.start).max(0).max(-shift);
    let end = nearest(wanted.end)
        .min(image_length.into())
        .min(i64::from(canvas_length) - shift);
    (start < end).then(|| (start as usize..end as usize, (start + shift) as usize))
}

fn copy_row(source: &[Premultiplied], target: &mut [Color]) {
    // Multiplying by an alpha of one changed nothing, so the bytes are ready.
    target.copy_from_slice(bytemuck::cast_slice(source));
}

fn blend_row(source: &[Premultiplied], target: &mut [Color]) {
    for (source, target) in source.iter().zip(target) {
        match source.alpha() {
            0 => {}
            255 => *target = bytemuck::cast(*source),
            _ => *target = source.over(*target),
        }
    }
}
