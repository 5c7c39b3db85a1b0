//! A piece of a drawing, and how it becomes pixels.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{Add, AddAssign};

use resvg::{tiny_skia, usvg};

use crate::{Color, Picture, Shape};

/// A fragment of SVG. `back + front` layers two, and an iterator collects into one.
#[derive(Clone, Default)]
pub struct Art(String);

impl Art {
    /// Raw SVG elements, for what the kit has no method for.
    pub fn svg(elements: impl Into<String>) -> Self {
        Self(elements.into())
    }

    /// Moved by (x, y).
    pub fn at(&self, x: f64, y: f64) -> Self {
        self.grouped(&format!("transform='translate({x} {y})'"))
    }

    /// Turned round the origin.
    pub fn turned(&self, degrees: f64) -> Self {
        self.turned_about(0.0, 0.0, degrees)
    }

    /// Turned round (x, y).
    pub fn turned_about(&self, x: f64, y: f64, degrees: f64) -> Self {
        self.grouped(&format!("transform='rotate({degrees} {x} {y})'"))
    }

    /// Scaled from the origin, outlines and all.
    pub fn scaled(&self, factor: f64) -> Self {
        self.stretched(factor, factor)
    }

    /// Scaled by a different factor each way.
    pub fn stretched(&self, x: f64, y: f64) -> Self {
        self.grouped(&format!("transform='scale({x} {y})'"))
    }

    /// Wider and lower by `amount` (0.1 is plenty), with the same area. Negative stretches.
    pub fn squashed(&self, amount: f64) -> Self {
        self.stretched(1.0 + amount, 1.0 / (1.0 + amount))
    }

    /// Facing the other way.
    pub fn mirrored(&self) -> Self {
        self.stretched(-1.0, 1.0)
    }

    /// Translucent: 0 is invisible and 1 unchanged.
    pub fn faded(&self, opacity: f64) -> Self {
        self.grouped(&format!("opacity='{opacity}'"))
    }

    /// Only what lies inside `shape`.
    pub fn clipped(&self, shape: &Shape) -> Self {
        let (definition, url) = Self::define("clipPath", "", &shape.to_svg());
        definition + self.grouped(&format!("clip-path='{url}'"))
    }

    /// Out of focus. Blur makes files bigger, so use it sparingly.
    pub fn blurred(&self, radius: f64) -> Self {
        self.filtered(&format!("<feGaussianBlur stdDeviation='{radius}'/>"))
    }

    /// Washed with `color`: a little gives the haze of distance, 1 a silhouette.
    pub fn tinted(&self, color: Color, amount: f64) -> Self {
        self.filtered(&format!(
            "<feFlood flood-color='{color}' flood-opacity='{amount}'/>\
             <feComposite operator='atop' in2='SourceGraphic'/>"
        ))
    }

    /// The pixels from (0, 0) to (width, height). Where nothing is drawn they are (0, 0, 0, 0).
    ///
    /// # Panics
    /// If a side is 0, or raw SVG is malformed.
    pub fn render(&self, width: u32, height: u32) -> Picture {
        let document = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             stroke-linecap='round' stroke-linejoin='round'>{}</svg>",
            self.0
        );
        let (options, resolvers) = Default::default();
        let tree = usvg::Tree::from_str(&document, &options, &resolvers).expect("valid SVG");
        let mut pixmap = tiny_skia::Pixmap::new(width, height).expect("a size above 0");
        resvg::render(&tree, usvg::Transform::identity(), &mut pixmap.as_mut());
        Picture::from_raw(width, height, pixmap.take_demultiplied()).expect("four bytes a pixel")
    }

    pub(crate) fn grouped(&self, attributes: &str) -> Self {
        Self(format!("<g {attributes}>{}</g>", self.0))
    }

    /// An SVG definition and the URL that names it. The name is a hash of the
    /// content, so fragments can be layered without their names clashing.
    pub(crate) fn define(tag: &str, attributes: &str, content: &str) -> (Self, String) {
        let mut hasher = DefaultHasher::new();
        (tag, attributes, content).hash(&mut hasher);
        let id = hasher.finish();
        let element = format!("<{tag} id='d{id:x}' {attributes}>{content}</{tag}>");
        (Self(element), format!("url(#d{id:x})"))
    }

    fn filtered(&self, steps: &str) -> Self {
        let region = "x='-.5' y='-.5' width='2' height='2' color-interpolation-filters='sRGB'";
        let (definition, url) = Self::define("filter", region, steps);
        definition + self.grouped(&format!("filter='{url}'"))
    }
}

impl AddAssign for Art {
    fn add_assign(&mut self, front: Self) {
        self.0.push_str(&front.0);
    }
}

impl Add for Art {
    type Output = Self;

    fn add(mut self, front: Self) -> Self {
        self += front;
        self
    }
}

impl FromIterator<Art> for Art {
    fn from_iter<I: IntoIterator<Item = Self>>(layers: I) -> Self {
        layers.into_iter().fold(Self::default(), Add::add)
    }
}
