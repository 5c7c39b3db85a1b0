//! Geometry, before it has any colour.

use std::ops::Add;

use kurbo::{Affine, BezPath, Ellipse, Point, Rect, Shape as _, Stroke, StrokeOpts};

use crate::polar;

/// How far a curve may stray from the ideal one, in pixels.
const TOLERANCE: f64 = 0.02;

/// One or more paths. Shapes joined with `+` are painted as a single
/// silhouette, with no outline where they overlap.
#[derive(Clone, Default)]
pub struct Shape(Vec<BezPath>);

impl Shape {
    /// A shape from SVG path data, such as `"M0 0 Q10 -8 20 0 Z"`.
    ///
    /// # Panics
    /// If the data is malformed.
    pub fn path(data: &str) -> Self {
        let path = BezPath::from_svg(data).unwrap_or_else(|error| panic!("{error} in {data:?}"));
        Self(vec![path])
    }

    /// A circle round (x, y).
    pub fn circle(x: f64, y: f64, radius: f64) -> Self {
        Self::ellipse(x, y, radius, radius)
    }

    /// An ellipse round (x, y).
    pub fn ellipse(x: f64, y: f64, radius_x: f64, radius_y: f64) -> Self {
        let mut path = Ellipse::new((x, y), (radius_x, radius_y), 0.0).to_path(TOLERANCE);
        path.close_path();
        Self(vec![path])
    }

    /// A rectangle whose top-left corner is (x, y).
    pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self::rounded(x, y, width, height, 0.0)
    }

    /// A rectangle with round corners.
    pub fn rounded(x: f64, y: f64, width: f64, height: f64, radius: f64) -> Self {
        let rect = Rect::from_origin_size((x, y), (width, height));
        Self(vec![rect.to_rounded_rect(radius).to_path(TOLERANCE)])
    }

    /// Straight lines through the points, closed.
    pub fn polygon(points: &[(f64, f64)]) -> Self {
        let mut path = BezPath::new();
        path.move_to(points[0]);
        for &point in &points[1..] {
            path.line_to(point);
        }
        path.close_path();
        Self(vec![path])
    }

    /// A polygon with its corners smoothed away.
    pub fn blob(points: &[(f64, f64)]) -> Self {
        let point = |i: usize| Point::from(points[i % points.len()]);
        let mut path = BezPath::new();
        path.move_to(point(0).midpoint(point(1)));
        for i in 1..=points.len() {
            path.quad_to(point(i), point(i).midpoint(point(i + 1)));
        }
        path.close_path();
        Self(vec![path])
    }

    /// A star round the origin, with one tip straight up.
    pub fn star(tips: u32, outer: f64, inner: f64) -> Self {
        let corner = |i| {
            let radius = if i % 2 == 0 { outer } else { inner };
            polar(radius, f64::from(i) * 180.0 / f64::from(tips) - 90.0)
        };
        Self::polygon(&(0..2 * tips).map(corner).collect::<Vec<_>>())
    }

    /// A leaf or petal that grows from the origin to the right.
    pub fn leaf(length: f64, width: f64) -> Self {
        Self::path("M0 0 C.1 -.7 .65 -.65 1 0 C.65 .65 .1 .7 0 0Z").stretched(length, width)
    }

    /// The area that a round brush covers along this path: a limb, a stem, a ring.
    pub fn thick(&self, width: f64) -> Self {
        let (brush, options) = (Stroke::new(width), StrokeOpts::default());
        let outline = |path: &BezPath| kurbo::stroke(path, &brush, &options, TOLERANCE);
        Self(self.0.iter().map(outline).collect())
    }

    /// Moved by (x, y).
    pub fn at(&self, x: f64, y: f64) -> Self {
        self.transformed(Affine::translate((x, y)))
    }

    /// Turned round the origin.
    pub fn turned(&self, degrees: f64) -> Self {
        self.transformed(Affine::rotate(degrees.to_radians()))
    }

    /// Scaled from the origin. Unlike scaling art, this leaves the outline as thick as it was.
    pub fn scaled(&self, factor: f64) -> Self {
        self.stretched(factor, factor)
    }

    /// Scaled by a different factor each way; -1 mirrors.
    pub fn stretched(&self, x: f64, y: f64) -> Self {
        self.transformed(Affine::scale_non_uniform(x, y))
    }

    fn transformed(&self, transform: Affine) -> Self {
        Self(self.0.iter().map(|path| transform * path).collect())
    }

    pub(crate) fn bounds(&self) -> Rect {
        let boxes = self.0.iter().map(BezPath::bounding_box);
        boxes.reduce(|all, one| all.union(one)).unwrap_or_default()
    }

    pub(crate) fn to_svg(&self) -> String {
        let element = |path: &BezPath| format!("<path d='{}'/>", path.to_svg());
        self.0.iter().map(element).collect()
    }
}

impl Add for Shape {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

impl FromIterator<Shape> for Shape {
    fn from_iter<I: IntoIterator<Item = Self>>(shapes: I) -> Self {
        shapes.into_iter().fold(Self::default(), Add::add)
    }
}
