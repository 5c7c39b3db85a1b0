//! From a layer to the screen, with no gaps between tiles.

use glam::{BVec2, DVec2, Vec2};

use crate::basics::color::Color;
use crate::basics::rect::Rect;
use crate::primitives::graphics::camera::Camera;
use crate::primitives::graphics::canvas::{Canvas, ImageStyle};
use crate::primitives::graphics::image::Image;

/// How a layer is drawn, with the settings of its groups included.
#[derive(Debug, Clone, Copy)]
pub(super) struct Look {
    pub offset: Vec2,
    /// 1 moves with the world, and 0 stays still on the screen.
    pub parallax: Vec2,
    /// When this point is in the middle of the screen, parallax moves nothing.
    pub parallax_origin: Vec2,
    pub tint: Color,
    pub opacity: f32,
}

/// One layer, as one camera sees it.
#[derive(Clone, Copy)]
pub(super) struct View {
    /// Where the layer's (0, 0) is on the screen: always a whole pixel.
    origin: DVec2,
    zoom: f64,
    /// The part of the layer that is on the screen, and a little more.
    pub visible: Rect,
    tint: Color,
    pub opacity: f32,
}

impl View {
    /// `None` if nothing can be seen, as through a camera at NaN.
    pub fn new(look: Look, camera: &Camera, screen: Vec2) -> Option<Self> {
        let middle = camera.to_world(screen / 2.0);
        let lag = (middle - look.parallax_origin) * (1.0 - look.parallax);
        let origin = nearest(camera.to_screen(look.offset + lag).as_dvec2());
        let zoom = f64::from(camera.zoom());
        let (corner, size) = ((-origin - 1.0) / zoom, (screen.as_dvec2() + 2.0) / zoom);
        let visible = Rect::at(corner.as_vec2(), size.as_vec2());
        (visible.position + visible.size)
            .is_finite()
            .then_some(Self {
                origin,
                zoom,
                visible,
                tint: look.tint,
                opacity: look.opacity,
            })
    }

    /// Stretches a picture over `area` of the layer. Both corners are rounded, and
    /// not one corner and the size, so each tile ends exactly where the next starts.
    pub fn draw(&self, canvas: &mut Canvas, image: &Image, area: Rect) {
        let start = self.to_screen(area.position);
        let size = self.to_screen(area.position + area.size) - start;
        canvas.draw_image_with(image, start, self.style(size / image.size()));
    }

    /// The same, turned round the middle of `area`.
    pub fn draw_turned(&self, canvas: &mut Canvas, image: &Image, area: Rect, angle: f32) {
        let scale = area.size * self.zoom as f32 / image.size();
        let style = self.style(scale).centered().rotated(angle);
        let middle = self.origin + area.center().as_dvec2() * self.zoom;
        canvas.draw_image_with(image, middle.as_vec2(), style);
    }

    /// Draws a picture at (0, 0), and again and again along the axes that `repeat`.
    pub fn draw_repeated(&self, canvas: &mut Canvas, image: &Image, repeat: BVec2) {
        let size = image.size();
        // There would be no end to copies that are much smaller than a pixel.
        if repeat.any() && f64::from(size.min_element()) * self.zoom < 0.25 {
            return;
        }
        let copy_at = |point: Vec2| Vec2::select(repeat, point / size, Vec2::ZERO).floor();
        let first = copy_at(self.visible.position).as_ivec2();
        let last = copy_at(self.visible.position + self.visible.size).as_ivec2();
        for row in first.y..=last.y {
            for column in first.x..=last.x {
                let corner = Vec2::new(column as f32, row as f32) * size;
                self.draw(canvas, image, Rect::at(corner, size));
            }
        }
    }

    fn to_screen(self, point: Vec2) -> Vec2 {
        (self.origin + nearest(point.as_dvec2() * self.zoom)).as_vec2()
    }

    fn style(&self, scale: Vec2) -> ImageStyle {
        ImageStyle::new()
            .stretched(scale)
            .tinted(self.tint)
            .faded(self.opacity)
    }
}

/// Rounds as the canvas does, so that sprites and tiles move together.
fn nearest(point: DVec2) -> DVec2 {
    (point + 0.5).floor()
}
