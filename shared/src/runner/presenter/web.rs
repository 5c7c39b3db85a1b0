//! Presenting in a browser: our pixels go into a `<canvas>` as they are, and
//! the browser stretches that to fit.

use std::sync::Arc;

use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::js_sys::JSON;
use web_sys::{CanvasRenderingContext2d, ImageData};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::platform::web::WindowExtWebSys;
use winit::window::Window;

use super::PresenterChoice;
use crate::basics::error::{Error, Result};
use crate::primitives::graphics::canvas::Canvas;

/// When Chromium's tools imitate a phone, winit's own `inner_size` is in other
/// pixels than its mouse positions are.
pub fn size_of(window: &Window) -> PhysicalSize<u32> {
    let size = window
        .canvas()
        .map(|it| (it.client_width(), it.client_height()));
    LogicalSize::<i32>::from(size.unwrap_or_default()).to_physical(window.scale_factor())
}

pub struct Route {
    context: CanvasRenderingContext2d,
}

impl Route {
    pub fn new(window: &Arc<Window>, canvas: &Canvas, _: PresenterChoice) -> Result<Self> {
        let element = window.canvas().ok_or_else(|| failed("no canvas".into()))?;
        element.set_width(canvas.width());
        element.set_height(canvas.height());
        // A window ignores alpha, so the page must too.
        let context = JSON::parse(r#"{ "alpha": false }"#)
            .and_then(|options| element.get_context_with_context_options("2d", &options))
            .and_then(|context| JsValue::from(context).dyn_into())
            .map_err(failed)?;
        Ok(Self { context })
    }

    pub fn present(&mut self, canvas: &mut Canvas, _: &Window) -> Result<()> {
        let width = canvas.width();
        let bytes = Clamped(bytemuck::cast_slice(canvas.pixels()));
        ImageData::new_with_u8_clamped_array(bytes, width)
            .and_then(|picture| self.context.put_image_data(&picture, 0.0, 0.0))
            .map_err(failed)
    }
}

fn failed(error: JsValue) -> Error {
    Error::about("cannot draw on the page", format!("{error:?}"))
}
