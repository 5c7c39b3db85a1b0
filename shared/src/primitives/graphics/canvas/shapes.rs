//! Rectangles, circles and lines, with smooth edges.
//!
//! Each shape is a function that says how far a point is from its edge:
//! negative inside, positive outside. One painter turns any such function into
//! pixels, giving those that the edge crosses a share of the colour. To save
//! time, `fast` keeps the painter to the pixels near the edge.

use glam::{DVec2, IVec2, Vec2};

use super::Canvas;
use crate::basics::blend::{Premultiplied, to_byte};
use crate::basics::color::Color;
use crate::basics::rect::Rect;

impl Canvas {
    /// Fills a rectangle.
    pub fn fill_rect(&mut self, rect: Rect, color: Color) {
        self.fill_rounded_rect(rect, 0.0, color);
    }

    /// Fills a rectangle whose corners are quarter circles of this `radius`.
    pub fn fill_rounded_rect(&mut self, rect: Rect, radius: f32, color: Color) {
        if rect.size.min_element() > 0.0 {
            let margin = radius.min(rect.size.min_element() / 2.0).max(0.0);
            self.draw_box(rect, margin, color, rounded_rect(rect, radius));
        }
    }

    /// Outlines a rectangle. The line is centred on the edge.
    pub fn stroke_rect(&mut self, rect: Rect, width: f32, color: Color) {
        let shape = outline(rounded_rect(rect, 0.0), width);
        self.draw_box(rect.grown(width), 1.5 * width.abs() + 1.0, color, shape);
    }

    /// Fills a circle.
    pub fn fill_circle(&mut self, center: Vec2, radius: f32, color: Color) {
        let bounds = Rect::at(center, Vec2::ZERO).grown(radius);
        self.draw_shape(bounds, color, circle(center, radius));
    }

    /// Outlines a circle. The line is centred on the edge.
    pub fn stroke_circle(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        let bounds = Rect::at(center, Vec2::ZERO).grown(radius + width);
        self.draw_shape(bounds, color, outline(circle(center, radius), width));
    }

    /// Draws a straight line with round ends.
    pub fn draw_line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        if from.is_finite() && to.is_finite() {
            let (min, max) = (from.min(to), from.max(to));
            let bounds = Rect::at(min, max - min).grown(width);
            self.draw_shape(bounds, color, outline(segment(from, to), width));
        }
    }

    /// Paints the pixels from `min` up to `max` that are inside the shape.
    pub(super) fn paint(
        &mut self,
        min: IVec2,
        max: IVec2,
        color: Premultiplied,
        distance_at: impl Fn(DVec2) -> f64,
    ) {
        for y in min.y..max.y {
            let row = self.row(y as usize);
            for x in min.x..max.x {
                let distance = distance_at(DVec2::new(x.into(), y.into()) + 0.5);
                if distance < 0.5 {
                    let coverage = to_byte(0.5 - distance as f32);
                    let pixel = &mut row[x as usize];
                    *pixel = color.faded(coverage).over(*pixel);
                }
            }
        }
    }
}

// The distances are `f64`, so a shape that reaches far off the canvas is
// still in the right place where it crosses it.

fn circle(center: Vec2, radius: f32) -> impl Fn(DVec2) -> f64 {
    move |point| length(point - center.as_dvec2()) - f64::from(radius)
}

fn rounded_rect(rect: Rect, radius: f32) -> impl Fn(DVec2) -> f64 {
    let radius = f64::from(radius.min(rect.size.min_element() / 2.0).max(0.0));
    let min = rect.position.as_dvec2() + radius;
    let max = min + rect.size.as_dvec2() - 2.0 * radius;
    move |point| {
        let beyond = (min - point).max(point - max);
        length(beyond.max(DVec2::ZERO)) + beyond.max_element().min(0.0) - radius
    }
}

fn segment(from: Vec2, to: Vec2) -> impl Fn(DVec2) -> f64 {
    let from = from.as_dvec2();
    let along = to.as_dvec2() - from;
    let per_length = along / along.length_squared().max(f64::MIN_POSITIVE);
    move |point| {
        let share = (point - from).dot(per_length).clamp(0.0, 1.0);
        length(point - from - along * share)
    }
}

/// A band of this `width` along the edge of another shape.
fn outline(shape: impl Fn(DVec2) -> f64, width: f32) -> impl Fn(DVec2) -> f64 {
    move |point| shape(point).abs() - f64::from(width) / 2.0
}

/// `DVec2::length`, but as one instruction and not a call into `libm`.
fn length(vector: DVec2) -> f64 {
    vector.length_squared().sqrt()
}
