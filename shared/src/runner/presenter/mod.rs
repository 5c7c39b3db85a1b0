//! Putting a finished canvas in a window.

#[cfg(not(target_arch = "wasm32"))]
mod cpu;
mod frame;
#[cfg(not(target_arch = "wasm32"))]
mod gpu;
#[cfg(not(target_arch = "wasm32"))]
mod layers;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod route;
mod stretch;
mod viewport;

use std::sync::Arc;

use glam::{Vec2, vec2};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::Window;

pub(super) use stretch::{enlarge, stretch};
pub use viewport::Viewport;

use super::config::Scaling;
use super::display;
use crate::basics::color::Color;
use crate::basics::error::Result;
use crate::basics::rect::Rect;
use crate::primitives::graphics::canvas::Canvas;
use frame::{Frame, Overlay};
use route::Route;

/// The values of `--presenter`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum PresenterChoice {
    Auto,
    Gpu,
    Cpu,
}

/// Shows canvases in a window, whole and in proportion at any window size.
pub struct Presenter {
    window: Arc<Window>,
    canvas_size: Vec2,
    scaling: Scaling,
    route: Route,
    /// A clear canvas the size of the window, once an overlay has needed one.
    sheet: Option<Canvas>,
}

impl Presenter {
    /// Takes charge of `window`, to show canvases the size of this one. It uses
    /// the graphics card if there is one, and the processor if not.
    pub fn new(window: Window, canvas: &Canvas) -> Result<Self> {
        Self::with_choice(window, canvas, Scaling::Smooth, PresenterChoice::Auto)
    }

    pub(super) fn with_choice(
        window: Window,
        canvas: &Canvas,
        scaling: Scaling,
        choice: PresenterChoice,
    ) -> Result<Self> {
        display::keep_clear_of_taskbar(&window);
        let window = Arc::new(window);
        let route = Route::new(&window, canvas, scaling, choice)?;
        Ok(Self {
            window,
            canvas_size: canvas.size(),
            scaling,
            route,
            sheet: None,
        })
    }

    /// The window that it draws in.
    pub fn window(&self) -> &Window {
        &self.window
    }

    /// Shows the canvas. A window with no size, such as a minimised one, is skipped.
    pub fn present(&mut self, canvas: &mut Canvas) -> Result<()> {
        self.send(canvas, route::size_of(&self.window), None)
    }

    /// Shows the canvas with something drawn over it, in the window's own
    /// pixels. `draw` returns the area that it has drawn in.
    pub(super) fn present_under(
        &mut self,
        canvas: &mut Canvas,
        draw: &dyn Fn(&mut Canvas) -> Option<Rect>,
    ) -> Result<()> {
        let size = route::size_of(&self.window);
        let (width, height) = (size.width.max(1), size.height.max(1));
        self.sheet
            .take_if(|sheet| (sheet.width(), sheet.height()) != (width, height));
        let sheet = self.sheet.get_or_insert_with(|| {
            let mut sheet = Canvas::new(width, height);
            sheet.clear(Color::TRANSPARENT);
            sheet
        });
        let overlay = draw(sheet).and_then(|area| Overlay::cut_from(sheet, area));
        self.send(canvas, size, overlay)
    }

    fn send(
        &mut self,
        canvas: &mut Canvas,
        window_size: PhysicalSize<u32>,
        overlay: Option<Overlay>,
    ) -> Result<()> {
        if window_size.width == 0 || window_size.height == 0 {
            return Ok(());
        }
        let frame = Frame {
            view: Viewport::with(self.scaling, canvas.size(), window_size),
            canvas,
            window_size,
            overlay,
        };
        self.route.present(frame, &self.window)
    }

    /// The canvas pixel under a position in the window.
    pub fn to_canvas(&self, position: PhysicalPosition<f64>) -> Vec2 {
        let size = route::size_of(&self.window);
        let viewport = Viewport::with(self.scaling, self.canvas_size, size);
        viewport.to_canvas(vec2(position.x as f32, position.y as f32))
    }
}
