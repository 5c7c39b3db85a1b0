//! The ways to paint a shape. [`Shape::solid`] is the house style.

use crate::{Art, Color, Shape};

/// The width of the line round a sprite, in pixels.
pub const OUTLINE: f64 = 2.0;

impl Shape {
    /// One flat colour.
    pub fn fill(&self, color: Color) -> Art {
        self.painted(&format!("fill='{color}'"))
    }

    /// A line along the path, with round ends.
    pub fn stroke(&self, color: Color, width: f64) -> Art {
        self.painted(&format!(
            "fill='none' stroke='{color}' stroke-width='{width}'"
        ))
    }

    /// Two or more colours, evenly spaced from the shape's top to its bottom.
    pub fn gradient(&self, colors: &[Color]) -> Art {
        let bounds = self.bounds();
        let axis = format!(
            "gradientUnits='userSpaceOnUse' x1='0' x2='0' y1='{}' y2='{}'",
            bounds.y0, bounds.y1
        );
        let stop = |(i, color)| {
            let offset = i as f64 / (colors.len() - 1) as f64;
            format!("<stop offset='{offset}' stop-color='{color}'/>")
        };
        let stops: String = colors.iter().enumerate().map(stop).collect();
        let (definition, url) = Art::define("linearGradient", &axis, &stops);
        definition + self.painted(&format!("fill='{url}'"))
    }

    /// Opaque in the middle, fading to nothing at the edge. For circles and ellipses.
    pub fn glow(&self, color: Color) -> Art {
        let stop = |(offset, opacity)| {
            format!("<stop offset='{offset}' stop-color='{color}' stop-opacity='{opacity}'/>")
        };
        let stops = [(0.3, 1.0), (0.7, 0.35), (1.0, 0.0)].map(stop).concat();
        let (definition, url) = Art::define("radialGradient", "", &stops);
        definition + self.painted(&format!("fill='{url}'"))
    }

    /// Lit from above, with a bright rim on top and a shadow below, but no outline.
    pub fn shaded(&self, color: Color) -> Art {
        let depth = self.bounds().size().min_side();
        let middle = self.at(0.02 * depth, 0.07 * depth);
        let lit = self.fill(color.light(0.45)) + middle.gradient(&[color.light(0.14), color]);
        let lit = lit.clipped(&self.at(-0.04 * depth, -0.17 * depth));
        self.fill(color.dark(0.24)) + lit.clipped(self)
    }

    /// One flat colour inside an outline.
    pub fn inked(&self, color: Color) -> Art {
        self.outline(color, OUTLINE) + self.fill(color)
    }

    /// Shaded and outlined.
    pub fn solid(&self, color: Color) -> Art {
        self.outline(color, OUTLINE) + self.shaded(color)
    }

    /// The outline for a thing of this colour, to go *under* its fill, where `width` of it shows.
    pub fn outline(&self, color: Color, width: f64) -> Art {
        self.stroke(color.ink(), 2.0 * width)
    }

    fn painted(&self, attributes: &str) -> Art {
        Art::svg(self.to_svg()).grouped(attributes)
    }
}
