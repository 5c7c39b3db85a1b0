//! Where a scaled and turned picture lands.
//!
//! Sending each pixel of the picture to the canvas would leave holes. So we go
//! backwards, and ask of each pixel of the canvas which point of the picture
//! it shows. The numbers are `f64`, so that a huge picture is still in the
//! right place where it crosses the canvas.

use std::ops::Range;

use glam::{DAffine2, DMat2, DVec2, IVec2, Vec2, dvec2};

use super::style::ImageStyle;
use crate::basics::rect::Rect;
use crate::primitives::graphics::camera::Camera;

/// An angle this near to a quarter turn is one. No `f32` is exactly π / 2.
const ANGLE_ERROR: f32 = 1e-5;
/// At a scale such as 1.1, many edges lie on the middle of a pixel, and rounding
/// errors would send two touching tiles opposite ways. This sends both one way.
const NUDGE: f64 = 1.0 / 1024.0;

/// The link between the pixels of the canvas and those of one picture.
pub struct Placement {
    /// The top-left corner of what is drawn, in the picture.
    pub min: IVec2,
    /// Its bottom-right corner.
    pub max: IVec2,
    to_picture: DAffine2,
    /// The corners of the upright box around it, on the canvas.
    top_left: IVec2,
    bottom_right: IVec2,
    /// Whether its edges run across the rows, so that it does not fill that box.
    is_slanted: bool,
    /// How wide a pixel of the canvas is in the picture, if the edges are soft.
    soft_edge: Option<DVec2>,
}

impl Placement {
    /// `None` if nothing would be seen, as when one of the numbers is NaN.
    pub fn new(
        picture_size: Vec2,
        position: Vec2,
        style: ImageStyle,
        camera: &Camera,
        canvas_size: Vec2,
    ) -> Option<Self> {
        let (part_min, part_max) = whole_part(style, picture_size)?;
        let part_size = part_max - part_min;
        let min = part_min.max(DVec2::ZERO);
        let max = part_max.min(picture_size.as_dvec2());

        let turn = turn(style.angle);
        let is_slanted = turn.x != 0.0 && turn.y != 0.0;
        let flip = |flipped, along: f64, length: f64| if flipped { length - along } else { along };
        let to_canvas = |point: DVec2| {
            let DVec2 { x, y } = point - part_min;
            let flipped = dvec2(
                flip(style.flip_x, x, part_size.x),
                flip(style.flip_y, y, part_size.y),
            );
            let from_pivot = flipped - style.pivot.as_dvec2() * part_size;
            let offset = turn.rotate(from_pivot * style.scale.as_dvec2());
            camera.to_screen_exactly(position.as_dvec2() + offset)
        };
        let exact = [min, dvec2(max.x, min.y), dvec2(min.x, max.y), max].map(to_canvas);

        // Each edge of an upright picture goes to the nearest line between pixels.
        // Two tiles that share an edge get the same line, so they fit exactly.
        let is_whole = style.scale.as_ivec2().as_vec2() == style.scale;
        let nudge = if is_whole { 0.0 } else { NUDGE };
        let corners = if is_slanted {
            exact
        } else {
            exact.map(|corner| rounded(corner + nudge))
        };
        // A smooth picture can still move by less than a pixel between those edges.
        let [origin, right, below, _] = if style.smooth { exact } else { corners };

        let size = max - min;
        let matrix = DMat2::from_cols((right - origin) / size.x, (below - origin) / size.y);
        let inverse = matrix.inverse();
        let to_picture = DAffine2::from_mat2_translation(inverse, min - inverse * origin);

        // A slanted edge can touch the next pixel too.
        let reach = if is_slanted { 2.0 } else { 0.0 };
        let on_canvas = |point: DVec2| point.clamp(DVec2::ZERO, canvas_size.as_dvec2()).as_ivec2();
        let top_left = on_canvas(corners.into_iter().reduce(DVec2::min)? - reach);
        let bottom_right = on_canvas(corners.into_iter().reduce(DVec2::max)? + reach);

        let pixel_width = || {
            let squared = inverse.x_axis * inverse.x_axis + inverse.y_axis * inverse.y_axis;
            dvec2(squared.x.sqrt(), squared.y.sqrt())
        };
        let is_seen = min.cmplt(max).all() && top_left.cmplt(bottom_right).all();
        (is_seen && to_picture.is_finite()).then(|| Self {
            min: min.as_ivec2(),
            max: max.as_ivec2(),
            to_picture,
            top_left,
            bottom_right,
            is_slanted,
            soft_edge: (is_slanted && style.smooth).then(pixel_width),
        })
    }

    /// The point of the picture that is under the middle of a pixel of the canvas.
    pub fn point_at(&self, x: i32, y: i32) -> DVec2 {
        self.to_picture
            .transform_point2(dvec2(x.into(), y.into()) + 0.5)
    }

    /// How that point moves from one pixel of a row to the next.
    pub fn step(&self) -> DVec2 {
        self.to_picture.matrix2.x_axis
    }

    /// The rows of the canvas that the picture may touch.
    pub fn rows(&self) -> Range<i32> {
        self.top_left.y..self.bottom_right.y
    }

    /// The pixels of a row that it touches.
    pub fn columns(&self, y: i32) -> Range<i32> {
        self.columns_within(self.soft_edge.unwrap_or_default() / 2.0, y)
    }

    /// The pixels of a row that it covers only in part, each with its share from 0 to 1.
    pub fn soft_pixels(&self, y: i32, mut visit: impl FnMut(i32, f32)) {
        let Some(width) = self.soft_edge else { return };
        let (touched, covered) = (self.columns(y), self.columns_within(-width / 2.0, y));
        let left_end = covered.start.min(touched.end);
        let right_start = covered.end.max(left_end).max(touched.start);
        for x in (touched.start..left_end).chain(right_start..touched.end) {
            let point = self.point_at(x, y);
            let before = |edge: IVec2| ((edge.as_dvec2() - point) / width + 0.5).saturate();
            visit(
                x,
                (before(self.max) - before(self.min)).element_product() as f32,
            );
        }
    }

    /// The pixels of a row whose points are inside the picture, grown by `margin`.
    fn columns_within(&self, margin: DVec2, y: i32) -> Range<i32> {
        let (left, right) = (self.top_left.x, self.bottom_right.x);
        if !self.is_slanted {
            return left..right;
        }
        // How many steps it takes to reach each of the four sides.
        let start = self.point_at(0, y);
        let to_min = (self.min.as_dvec2() - margin - start) / self.step();
        let to_max = (self.max.as_dvec2() + margin - start) / self.step();
        let is_forwards = self.step().cmpge(DVec2::ZERO);
        let enters = DVec2::select(is_forwards, to_min, to_max).max_element();
        let leaves = DVec2::select(is_forwards, to_max, to_min).min_element();
        let next_pixel = |x: f64| ((x + 1.0) as i32).clamp(left, right);
        next_pixel(enters)..next_pixel(leaves)
    }
}

/// The corners of the part that a style asks for, if it has any size.
pub fn whole_part(style: ImageStyle, picture_size: Vec2) -> Option<(DVec2, DVec2)> {
    let part = style.part.unwrap_or(Rect::at(Vec2::ZERO, picture_size));
    let [min, max] = [part.position, part.position + part.size].map(|it| rounded(it.as_dvec2()));
    (max.is_finite() && min.cmplt(max).all()).then_some((min, max))
}

/// The nearest whole numbers. A half goes up, on both sides of zero.
pub fn rounded(point: DVec2) -> DVec2 {
    dvec2((point.x + 0.5).floor(), (point.y + 0.5).floor())
}

/// The cosine and sine of an angle, exact for quarter turns.
fn turn(angle: f32) -> DVec2 {
    let turn = Vec2::from_angle(angle);
    let is_upright = turn.abs().min_element() < ANGLE_ERROR;
    if is_upright {
        rounded(turn.as_dvec2())
    } else {
        turn.as_dvec2()
    }
}
