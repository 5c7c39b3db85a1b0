//! All the ways in which one drawing of a picture can differ from another.

use glam::{Vec2, vec2};

use crate::basics::blend::Blend;
use crate::basics::color::Color;
use crate::basics::rect::Rect;

/// How a picture is drawn. The order of the calls does not matter: the picture
/// is cut, flipped, scaled and rotated, and then its pivot is put at the position.
///
/// ```
/// use shared::{Canvas, Color, Image, ImageStyle, vec2};
///
/// const BIG: ImageStyle = ImageStyle::new().centered().scaled(4.0);
///
/// let dot = Image::blank(2, 2, Color::WHITE);
/// let mut canvas = Canvas::new(100, 100);
/// canvas.draw_image_with(&dot, vec2(50.0, 50.0), BIG.rotated(0.3).tinted(Color::RED));
/// assert_eq!(canvas.pixel(52, 52), Some(Color::RED));
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
#[must_use]
pub struct ImageStyle {
    pub(super) part: Option<Rect>,
    pub(super) flip_x: bool,
    pub(super) flip_y: bool,
    pub(super) scale: Vec2,
    pub(super) angle: f32,
    pub(super) pivot: Vec2,
    pub(super) tint: Color,
    pub(super) opacity: f32,
    pub(super) smooth: bool,
    pub(super) blend: Blend,
}

impl ImageStyle {
    /// The whole picture as it is, placed by its top-left corner.
    pub const fn new() -> Self {
        Self {
            part: None,
            flip_x: false,
            flip_y: false,
            scale: Vec2::ONE,
            angle: 0.0,
            pivot: Vec2::ZERO,
            tint: Color::WHITE,
            opacity: 1.0,
            smooth: false,
            blend: Blend::Normal,
        }
    }

    /// Only this part of the picture, in whole pixels.
    pub const fn part(self, part: Rect) -> Self {
        let part = Some(part);
        Self { part, ..self }
    }

    /// With left and right swapped, if `flip_x` is true. It stays in its place.
    pub const fn flipped_x(self, flip_x: bool) -> Self {
        Self { flip_x, ..self }
    }

    /// With top and bottom swapped, if `flip_y` is true. It stays in its place.
    pub const fn flipped_y(self, flip_y: bool) -> Self {
        Self { flip_y, ..self }
    }

    /// `factor` times as large as it was.
    pub const fn scaled(self, factor: f32) -> Self {
        self.stretched(Vec2::splat(factor))
    }

    /// `factors.x` times as wide as it was, and `factors.y` times as high.
    /// A negative factor mirrors the picture to the other side of its pivot.
    pub const fn stretched(self, factors: Vec2) -> Self {
        let scale = vec2(self.scale.x * factors.x, self.scale.y * factors.y);
        Self { scale, ..self }
    }

    /// Turned clockwise around its pivot. `angle` is in radians.
    pub const fn rotated(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Placed, scaled and turned by this point. (0, 0) is the picture's top-left
    /// corner and (1, 1) its bottom-right, so (0.5, 1) is between a hero's feet.
    pub const fn pivot(self, pivot: Vec2) -> Self {
        Self { pivot, ..self }
    }

    /// With the pivot in the middle.
    pub const fn centered(self) -> Self {
        self.pivot(Vec2::splat(0.5))
    }

    /// With each pixel multiplied by `tint`. White becomes `tint`; black stays black.
    pub const fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// See-through: `opacity` runs from 0 (gone) to 1.
    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// With neighbouring pixels mixed (*bilinear* filtering), for painted art.
    pub const fn smooth(self) -> Self {
        Self {
            smooth: true,
            ..self
        }
    }

    /// With square, sharp pixels (*nearest neighbour*), as a new style has.
    pub const fn nearest(self) -> Self {
        Self {
            smooth: false,
            ..self
        }
    }

    /// Combined in this way with what is already on the canvas.
    pub const fn blended(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// Whether it asks for no more than a part, a pivot and an opacity.
    pub(super) fn is_plain(self) -> bool {
        let plain = Self::new().pivot(self.pivot).faded(self.opacity);
        Self { part: None, ..self } == plain
    }
}

impl Default for ImageStyle {
    fn default() -> Self {
        Self::new()
    }
}
