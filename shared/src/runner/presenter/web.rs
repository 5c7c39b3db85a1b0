//! Presenting in a browser. Usually our pixels go into a `<canvas>` as they are,
//! and the page stretches that to fit. For pixel art or an overlay, the element
//! gets one pixel for each of the screen's, and we say where everything goes.

use std::sync::Arc;

use glam::Vec2;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::js_sys::JSON;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::platform::web::WindowExtWebSys;
use winit::window::Window;

use super::PresenterChoice;
use super::frame::Frame;
use crate::basics::color::Color;
use crate::basics::error::{Error, Result};
use crate::primitives::graphics::canvas::Canvas;
use crate::runner::config::Scaling;

type JsResult<T> = std::result::Result<T, JsValue>;

/// A window ignores alpha, so the page must too.
const OPAQUE: &str = r#"{ "alpha": false }"#;
const SEE_THROUGH: &str = "{}";

/// Only winit's `inner_size` is exact at a zoom such as 125%. But when Chromium's
/// tools imitate a phone, it is in other pixels than the mouse's positions are.
pub fn size_of(window: &Window) -> PhysicalSize<u32> {
    let scale = window.scale_factor();
    let size = window
        .canvas()
        .map(|it| (it.client_width(), it.client_height()));
    let rough: PhysicalSize<u32> =
        LogicalSize::<i32>::from(size.unwrap_or_default()).to_physical(scale);
    let exact = window.inner_size();
    let gap = (rough.width.abs_diff(exact.width)).max(rough.height.abs_diff(exact.height));
    if f64::from(gap) <= scale.ceil() {
        exact
    } else {
        rough
    }
}

pub struct Route {
    shown: Surface,
    /// These two are not on the page. A browser stretches and blends only from
    /// one element to another.
    game: Surface,
    overlay: Surface,
    scaling: Scaling,
    /// Its size on a page that does not give it one.
    usual_size: Vec2,
    /// Whether `shown` has the screen's pixels, and not the game's.
    is_screen_sized: bool,
}

impl Route {
    pub fn new(
        window: &Arc<Window>,
        canvas: &Canvas,
        scaling: Scaling,
        _: PresenterChoice,
    ) -> Result<Self> {
        let element = window.canvas().ok_or_else(|| failed("no canvas".into()))?;
        Self::around(element, canvas, scaling).map_err(failed)
    }

    fn around(element: HtmlCanvasElement, canvas: &Canvas, scaling: Scaling) -> JsResult<Self> {
        let mut route = Self {
            game: Surface::new(element.clone_node()?.unchecked_into(), OPAQUE)?,
            overlay: Surface::new(element.clone_node()?.unchecked_into(), SEE_THROUGH)?,
            shown: Surface::new(element, OPAQUE)?,
            scaling,
            usual_size: canvas.size() * scaling.usual_zoom(canvas.size()) as f32,
            is_screen_sized: false,
        };
        route.shown.resize(canvas.width(), canvas.height());
        route.set_screen_sized(scaling == Scaling::PixelArt)?;
        Ok(route)
    }

    pub fn present(&mut self, frame: Frame, _: &Window) -> Result<()> {
        self.draw(frame).map_err(failed)
    }

    fn draw(&mut self, frame: Frame) -> JsResult<()> {
        let Frame { canvas, view, .. } = frame;
        let screen_sized = self.scaling == Scaling::PixelArt || frame.overlay.is_some();
        if screen_sized != self.is_screen_sized {
            self.set_screen_sized(screen_sized)?;
        }
        let width = canvas.width();
        if !screen_sized {
            return self.shown.put(canvas.pixels(), width);
        }

        self.game.put(canvas.pixels(), width)?;
        let (size, context) = (frame.window_size, &self.shown.context);
        self.shown.resize(size.width, size.height);
        context.fill_rect(0.0, 0.0, size.width.into(), size.height.into());
        context.set_image_smoothing_enabled(view.zoom().is_none());
        context.draw_image_with_html_canvas_element_and_dw_and_dh(
            &self.game.element,
            view.left.into(),
            view.top.into(),
            view.width.into(),
            view.height.into(),
        )?;
        if let Some(overlay) = frame.overlay {
            let colors: Vec<Color> = overlay.pixels.iter().map(|it| it.straight()).collect();
            self.overlay.put(&colors, overlay.width)?;
            let (left, top) = (overlay.left.into(), overlay.top.into());
            context.draw_image_with_html_canvas_element(&self.overlay.element, left, top)?;
        }
        Ok(())
    }

    fn set_screen_sized(&mut self, screen_sized: bool) -> JsResult<()> {
        self.is_screen_sized = screen_sized;
        let [width, height] = self.usual_size.to_array().map(|length| length as u32);
        // Each has its usual value, and then that for the screen's pixels.
        let properties = [
            ("object-fit", "contain", "fill"),
            ("image-rendering", "", "pixelated"),
            // Otherwise more pixels would make it larger, which would need more pixels.
            ("contain", "", "size"),
            (
                "contain-intrinsic-size",
                "",
                &format!("{width}px {height}px"),
            ),
            ("aspect-ratio", "", &format!("{width} / {height}")),
        ];
        let style = self.shown.element.style();
        for (name, usual, exact) in properties {
            style.set_property(name, if screen_sized { exact } else { usual })?;
        }
        Ok(())
    }
}

/// A `<canvas>`, and the means to draw on it.
struct Surface {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Surface {
    fn new(element: HtmlCanvasElement, options: &str) -> JsResult<Self> {
        let context = element.get_context_with_context_options("2d", &JSON::parse(options)?)?;
        let context = JsValue::from(context).dyn_into()?;
        Ok(Self { element, context })
    }

    fn resize(&self, width: u32, height: u32) {
        // Even setting the size that it already has would start it afresh.
        if (self.element.width(), self.element.height()) != (width, height) {
            self.element.set_width(width);
            self.element.set_height(height);
        }
    }

    /// Makes it hold just these pixels.
    fn put(&self, pixels: &[Color], width: u32) -> JsResult<()> {
        self.resize(width, pixels.len() as u32 / width);
        let bytes = Clamped(bytemuck::cast_slice(pixels));
        let picture = ImageData::new_with_u8_clamped_array(bytes, width)?;
        self.context.put_image_data(&picture, 0.0, 0.0)
    }
}

fn failed(error: JsValue) -> Error {
    Error::about("cannot draw on the page", format!("{error:?}"))
}
