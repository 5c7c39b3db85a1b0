//! Putting a finished canvas in a window.

#[cfg(not(target_arch = "wasm32"))]
mod cpu;
#[cfg(not(target_arch = "wasm32"))]
mod gpu;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod route;
mod stretch;
mod viewport;

use std::sync::Arc;

use glam::{Vec2, vec2};
use winit::dpi::PhysicalPosition;
use winit::window::Window;

pub(super) use stretch::stretch;
pub use viewport::Viewport;

use super::display;
use crate::basics::error::Result;
use crate::primitives::graphics::canvas::Canvas;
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
    route: Route,
}

impl Presenter {
    /// Takes charge of `window`, to show canvases the size of this one. It uses
    /// the graphics card if there is one, and the processor if not.
    pub fn new(window: Window, canvas: &Canvas) -> Result<Self> {
        Self::with_choice(window, canvas, PresenterChoice::Auto)
    }

    pub(super) fn with_choice(
        window: Window,
        canvas: &Canvas,
        choice: PresenterChoice,
    ) -> Result<Self> {
        display::keep_clear_of_taskbar(&window);
        let window = Arc::new(window);
        let route = Route::new(&window, canvas, choice)?;
        Ok(Self {
            window,
            canvas_size: canvas.size(),
            route,
        })
    }

    /// The window that it draws in.
    pub fn window(&self) -> &Window {
        &self.window
    }

    /// Shows the canvas. A window with no size, such as a minimised one, is skipped.
    pub fn present(&mut self, canvas: &mut Canvas) -> Result<()> {
        self.route.present(canvas, &self.window)
    }

    /// The canvas pixel under a position in the window.
    pub fn to_canvas(&self, position: PhysicalPosition<f64>) -> Vec2 {
        let size = route::size_of(&self.window);
        let viewport = Viewport::new(self.canvas_size, size.width, size.height);
        viewport.to_canvas(vec2(position.x as f32, position.y as f32))
    }
}
