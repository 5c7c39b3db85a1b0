//! Drawing in the coordinates of the world.

use glam::Vec2;

use super::Canvas;
use super::style::ImageStyle;
use crate::basics::color::Color;
use crate::basics::rect::Rect;
use crate::primitives::graphics::camera::Camera;
use crate::primitives::graphics::image::Image;

/// A canvas seen through a camera. Positions and sizes are those of the world,
/// and pictures that touch in the world fit exactly, at any zoom.
///
/// ```
/// use shared::{Camera, Canvas, Color, vec2};
///
/// let mut canvas = Canvas::new(100, 100);
/// let hero = vec2(5000.0, 300.0);
/// let mut camera = Camera::default();
/// camera.set_zoom(4.0);
/// camera.center_on(hero, canvas.size());
///
/// canvas.through(&camera).fill_circle(hero, 5.0, Color::RED);
/// assert_eq!(canvas.pixel(65, 50), Some(Color::RED));
/// ```
#[derive(Debug)]
pub struct View<'a> {
    canvas: &'a mut Canvas,
    camera: &'a Camera,
}

impl Canvas {
    /// This canvas, for drawing the world as `camera` sees it.
    pub fn through<'a>(&'a mut self, camera: &'a Camera) -> View<'a> {
        View {
            canvas: self,
            camera,
        }
    }
}

impl View<'_> {
    /// The part of the world that is on the canvas.
    pub fn bounds(&self) -> Rect {
        self.camera.visible(self.canvas.size())
    }

    /// [`Canvas::draw_image`], in the world.
    pub fn draw_image(&mut self, image: &Image, position: Vec2) {
        self.draw_image_with(image, position, ImageStyle::new());
    }

    /// [`Canvas::draw_image_centered`], in the world.
    pub fn draw_image_centered(&mut self, image: &Image, center: Vec2) {
        self.draw_image_with(image, center, ImageStyle::new().centered());
    }

    /// [`Canvas::draw_image_with`], in the world.
    pub fn draw_image_with(&mut self, image: &Image, position: Vec2, style: ImageStyle) {
        self.canvas
            .draw_image_through(self.camera, image, position, style);
    }

    /// [`Canvas::draw_canvas`], in the world.
    pub fn draw_canvas(&mut self, other: &Canvas, position: Vec2, style: ImageStyle) {
        self.canvas
            .draw_canvas_through(self.camera, other, position, style);
    }

    /// [`Canvas::fill_rect`], in the world.
    pub fn fill_rect(&mut self, rect: Rect, color: Color) {
        self.canvas.fill_rect(self.rect(rect), color);
    }

    /// [`Canvas::fill_rounded_rect`], in the world.
    pub fn fill_rounded_rect(&mut self, rect: Rect, radius: f32, color: Color) {
        self.canvas
            .fill_rounded_rect(self.rect(rect), self.length(radius), color);
    }

    /// [`Canvas::stroke_rect`], in the world.
    pub fn stroke_rect(&mut self, rect: Rect, width: f32, color: Color) {
        self.canvas
            .stroke_rect(self.rect(rect), self.length(width), color);
    }

    /// [`Canvas::fill_circle`], in the world.
    pub fn fill_circle(&mut self, center: Vec2, radius: f32, color: Color) {
        self.canvas
            .fill_circle(self.point(center), self.length(radius), color);
    }

    /// [`Canvas::stroke_circle`], in the world.
    pub fn stroke_circle(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        let (radius, width) = (self.length(radius), self.length(width));
        self.canvas
            .stroke_circle(self.point(center), radius, width, color);
    }

    /// [`Canvas::draw_line`], in the world.
    pub fn draw_line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let (from, to) = (self.point(from), self.point(to));
        self.canvas.draw_line(from, to, self.length(width), color);
    }

    /// [`Canvas::fill_polygon`], in the world.
    pub fn fill_polygon(&mut self, corners: &[Vec2], color: Color) {
        let corners: Vec<Vec2> = corners.iter().map(|&corner| self.point(corner)).collect();
        self.canvas.fill_polygon(&corners, color);
    }

    fn point(&self, point: Vec2) -> Vec2 {
        self.camera.to_screen(point)
    }

    fn length(&self, length: f32) -> f32 {
        length * self.camera.zoom()
    }

    fn rect(&self, rect: Rect) -> Rect {
        Rect::at(self.point(rect.position), rect.size * self.camera.zoom())
    }
}
