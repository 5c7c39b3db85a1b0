//! What every presenter is given: the canvas, its place in the window, and
//! whatever lies over it. Only the way to the screen differs between them.

use winit::dpi::PhysicalSize;

use super::viewport::Viewport;
use crate::basics::blend::Premultiplied;
use crate::basics::color::Color;
use crate::basics::rect::Rect;
use crate::primitives::graphics::canvas::Canvas;

pub struct Frame<'a> {
    pub canvas: &'a mut Canvas,
    /// Never 0 in either direction.
    pub window_size: PhysicalSize<u32>,
    pub view: Viewport,
    pub overlay: Option<Overlay>,
}

/// A see-through picture, in the window's own pixels and wholly inside it.
pub struct Overlay {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<Premultiplied>,
}

impl Overlay {
    /// Takes `area` out of a canvas that was clear before it was drawn on, and
    /// leaves it clear again. So the cost follows the area, not the window.
    pub fn cut_from(sheet: &mut Canvas, area: Rect) -> Option<Self> {
        let [min, max] = [area.position.floor(), (area.position + area.size).ceil()]
            .map(|corner| corner.min(sheet.size()).as_ivec2().max(glam::IVec2::ZERO));
        if min.cmpge(max).any() {
            return None;
        }
        let size = max - min;
        let sheet_width = sheet.width() as usize;
        let rows = sheet.pixels().chunks_mut(sheet_width);
        let mut pixels = Vec::with_capacity(size.element_product() as usize);
        for row in rows.take(max.y as usize).skip(min.y as usize) {
            let part = &mut row[min.x as usize..max.x as usize];
            // Blending onto nothing has left the colours premultiplied.
            pixels.extend_from_slice(bytemuck::cast_slice(part));
            part.fill(Color::TRANSPARENT);
        }
        Some(Self {
            left: min.x as u32,
            top: min.y as u32,
            width: size.x as u32,
            height: size.y as u32,
            pixels,
        })
    }
}
