//! Drawing a picture in a style, one row of the canvas at a time: find the
//! pixels that it touches, read their colours, tint them, and blend them.

use glam::Vec2;

use super::Canvas;
use super::placement::{Placement, rounded, whole_part};
use super::sampling::Sampler;
use super::style::ImageStyle;
use crate::basics::blend::{Premultiplied, to_byte};
use crate::basics::color::Color;
use crate::primitives::graphics::blocks::{blend_line, tint_line};
use crate::primitives::graphics::camera::Camera;
use crate::primitives::graphics::image::Image;

impl Canvas {
    /// Draws a picture cut, scaled, turned, flipped, tinted or faded, with the
    /// style's pivot at `position`. See [`ImageStyle`] for an example.
    pub fn draw_image_with(&mut self, image: &Image, position: Vec2, style: ImageStyle) {
        if style == ImageStyle::new() {
            self.draw_image(image, position);
        } else {
            self.draw_image_through(&Camera::default(), image, position, style);
        }
    }

    /// Draws another canvas as if it were a picture.
    ///
    /// ```
    /// use shared::{Blend, Canvas, Color, ImageStyle, Vec2, vec2};
    ///
    /// let mut light = Canvas::new(100, 100);
    /// light.fill_circle(vec2(50.0, 50.0), 20.0, Color::WHITE);
    ///
    /// let mut canvas = Canvas::new(100, 100);
    /// canvas.clear(Color::GREEN);
    /// canvas.draw_canvas(&light, Vec2::ZERO, ImageStyle::new().blended(Blend::Multiply));
    /// assert_eq!(canvas.pixel(50, 50), Some(Color::GREEN));
    /// assert_eq!(canvas.pixel(10, 10), Some(Color::BLACK));
    /// ```
    pub fn draw_canvas(&mut self, other: &Canvas, position: Vec2, style: ImageStyle) {
        self.draw_canvas_through(&Camera::default(), other, position, style);
    }

    /// A picture of the canvas as it is now. If a canvas no longer changes, its
    /// picture is quicker to draw.
    pub fn to_image(&self) -> Image {
        Image::build(self.width, self.height, |pixels| {
            pixels.copy_from_slice(bytemuck::cast_slice(&self.finished()));
            keep_within_alpha(pixels);
        })
    }

    pub(super) fn draw_image_through(
        &mut self,
        camera: &Camera,
        image: &Image,
        position: Vec2,
        style: ImageStyle,
    ) {
        if !style.is_plain() || camera.zoom() != 1.0 {
            let picture = Picture {
                pixels: image.premultiplied(),
                width: image.width(),
                size: image.size(),
                is_canvas: false,
            };
            self.draw_picture(camera, &picture, position, style);
        } else if let Some((min, max)) = whole_part(style, image.size()) {
            // Pixel for pixel, so it can take the fast path.
            let corner = position.as_dvec2() - style.pivot.as_dvec2() * (max - min);
            let corner = rounded(camera.to_screen_exactly(corner)).as_vec2();
            let (min, max) = (min.as_ivec2(), max.as_ivec2());
            let (columns, rows) = (min.x.into()..max.x.into(), min.y.into()..max.y.into());
            self.place(image, columns, rows, corner, to_byte(style.opacity));
        }
    }

    pub(super) fn draw_canvas_through(
        &mut self,
        camera: &Camera,
        other: &Canvas,
        position: Vec2,
        style: ImageStyle,
    ) {
        let pixels = other.finished();
        let picture = Picture {
            pixels: bytemuck::cast_slice(&pixels),
            width: other.width,
            size: other.size(),
            is_canvas: true,
        };
        self.draw_picture(camera, &picture, position, style);
    }

    fn draw_picture(
        &mut self,
        camera: &Camera,
        picture: &Picture,
        position: Vec2,
        style: ImageStyle,
    ) {
        let tint = Premultiplied::new(style.tint).faded(to_byte(style.opacity));
        let placement = Placement::new(picture.size, position, style, camera, self.size());
        let (Some(placement), 1..) = (placement, tint.alpha()) else {
            return;
        };
        let sampler = Sampler::new(picture.pixels, picture.width, placement.min, placement.max);
        let step = placement.step();
        let (mut line, mut row_in_line) = (Vec::new(), None);

        for y in placement.rows() {
            let columns = placement.columns(y);
            if columns.is_empty() {
                continue;
            }
            let start = placement.point_at(columns.start, y);
            // An enlarged picture shows each of its rows several times. Once is enough to read it.
            let row = (step.y == 0.0 && !style.smooth).then_some(start.y as i32);
            if row.is_none() || row != row_in_line {
                row_in_line = row;
                line.resize(columns.len(), Premultiplied::new(Color::TRANSPARENT));
                if style.smooth {
                    sampler.smooth(start, step, &mut line);
                } else {
                    sampler.nearest(start, step, &mut line);
                }
                if picture.is_canvas {
                    keep_within_alpha(&mut line);
                }
                tint_line(&mut line, tint);
            }
            placement.soft_pixels(y, |x, share| {
                let color = &mut line[(x - columns.start) as usize];
                *color = color.faded(to_byte(share));
            });
            let backdrop = &mut self.row(y as usize)[columns.start as usize..columns.end as usize];
            blend_line(&line, backdrop, style.blend);
        }
    }
}

/// The pixels of an image or of a canvas.
struct Picture<'a> {
    pixels: &'a [Premultiplied],
    width: u32,
    size: Vec2,
    is_canvas: bool,
}

/// A game can write any bytes to a canvas, but a premultiplied colour is never
/// brighter than its alpha. The blends count on that.
fn keep_within_alpha(colors: &mut [Premultiplied]) {
    if colors.iter().fold(255, |all, color| all & color.alpha()) != 255 {
        for Color { r, g, b, a } in bytemuck::cast_slice_mut(colors) {
            (*r, *g, *b) = ((*r).min(*a), (*g).min(*a), (*b).min(*a));
        }
    }
}
