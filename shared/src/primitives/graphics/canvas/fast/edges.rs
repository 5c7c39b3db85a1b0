//! Shapes with curved or slanting edges. A point ten pixels from the edge has
//! no edge within ten pixels of it, so one measurement can settle a whole area.

use glam::{DVec2, IVec2, Vec2};

use crate::basics::blend::Premultiplied;
use crate::basics::color::Color;
use crate::basics::rect::Rect;
use crate::primitives::graphics::canvas::Canvas;

/// An area of this many pixels is quicker to measure whole than to divide.
const FEW_PIXELS: i32 = 16;

impl Canvas {
    /// Draws what lies within `bounds` of any shape.
    pub(in super::super) fn draw_shape(
        &mut self,
        bounds: Rect,
        color: Color,
        distance_at: impl Fn(DVec2) -> f64,
    ) {
        let (min, max) = (bounds.position, bounds.position + bounds.size);
        if !max.is_nan() {
            let [min, max] = [min.floor(), max.ceil()]
                .map(|point| point.clamp(Vec2::ZERO, self.size()).as_ivec2());
            self.divide(min, max, Premultiplied::new(color), &distance_at);
        }
    }

    /// Halves an area again and again, until each piece is outside the shape,
    /// inside it, or small.
    pub(super) fn divide(
        &mut self,
        min: IVec2,
        max: IVec2,
        color: Premultiplied,
        distance_at: &impl Fn(DVec2) -> f64,
    ) {
        let size = max - min;
        if size.min_element() <= 0 {
            return;
        }
        let distance = distance_at((min + max).as_dvec2() / 2.0);
        let clearance = (distance.abs() - 0.5).max(0.0);
        let reach = (size - 1).as_dvec2() / 2.0;
        if clearance * clearance > reach.length_squared() {
            if distance < 0.0 {
                self.fill(min.x..max.x, min.y..max.y, color);
            }
        } else if size.x.saturating_mul(size.y) <= FEW_PIXELS {
            self.paint(min, max, color, distance_at);
        } else {
            let longer = if size.x > size.y {
                size.with_y(0)
            } else {
                size.with_x(0)
            };
            let half = longer / 2;
            self.divide(min, max - longer + half, color, distance_at);
            self.divide(min + half, max, color, distance_at);
        }
    }
}
