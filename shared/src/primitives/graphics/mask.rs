//! Collisions that follow the outline of a picture.

use std::rc::Rc;

use glam::{IVec2, Vec2, ivec2};

use super::image::Image;
use crate::basics::color::Color;
use crate::basics::rect::Rect;

/// A pixel at least this opaque is solid. Glows and shadows are fainter.
const SOLID: u8 = 128;

/// Which pixels of a picture are solid. It is a handle: a clone shares them.
///
/// ```
/// use shared::{Color, Image, Mask, vec2};
///
/// let (solid, clear) = (Color::RED, Color::TRANSPARENT);
/// let slope = Mask::new(&Image::new(2, 2, &[solid, clear, clear, solid]));
/// assert!(slope.overlaps(vec2(0.0, 0.0), &slope, vec2(1.0, 1.0)));
/// // Side by side their boxes overlap, but their pixels do not.
/// assert!(!slope.overlaps(vec2(0.0, 0.0), &slope, vec2(1.0, 0.0)));
/// ```
#[derive(Debug, Clone)]
pub struct Mask {
    size: IVec2,
    /// Row after row, from the top.
    solid: Rc<[bool]>,
}

impl Mask {
    /// The mask of a picture. It visits every pixel, so make it while loading.
    pub fn new(image: &Image) -> Self {
        let pixels = image.to_pixels();
        Self {
            size: image.size().as_ivec2(),
            solid: pixels.iter().map(|pixel| pixel.a >= SOLID).collect(),
        }
    }

    /// Whether any solid pixel of this mask covers one of `other`, when their
    /// top-left corners are at these positions.
    pub fn overlaps(&self, position: Vec2, other: &Self, other_position: Vec2) -> bool {
        // Nearly every pair is far apart, and four comparisons say so.
        let (area, other_area) = (self.area(position), other.area(other_position));
        if !area.overlaps(other_area) {
            return false;
        }
        // Where the other's corner is, and the part that both cover, in our pixels.
        let offset = (other_area.position - area.position).as_ivec2();
        let start = offset.max(IVec2::ZERO);
        let end = (offset + other.size).min(self.size);

        let both = |pixel: IVec2| self.is_solid(pixel) && other.is_solid(pixel - offset);
        (start.y..end.y).any(|y| (start.x..end.x).any(|x| both(ivec2(x, y))))
    }

    /// A picture of the solid pixels, for the inspector.
    pub fn to_image(&self, color: Color) -> Image {
        Image::from_fn(self.size.x as u32, self.size.y as u32, |x, y| {
            if self.is_solid(ivec2(x as i32, y as i32)) {
                color
            } else {
                Color::TRANSPARENT
            }
        })
    }

    /// Its box at the nearest whole pixel, which is where a picture is drawn.
    fn area(&self, position: Vec2) -> Rect {
        Rect::at((position + 0.5).floor(), self.size.as_vec2())
    }

    fn is_solid(&self, pixel: IVec2) -> bool {
        self.solid[(pixel.y * self.size.x + pixel.x) as usize]
    }
}
