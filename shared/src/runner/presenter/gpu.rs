//! Presenting with the graphics card: pixels uploads the canvas as a texture,
//! and has the card stretch it over the window.

use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use crate::basics::error::{Error, Result};
use crate::primitives::graphics::canvas::Canvas;

pub struct GpuPresenter {
    pixels: Pixels<'static>,
    /// The size that pixels believes the window to be.
    surface_size: PhysicalSize<u32>,
}

/// Whether there is a real graphics card.
pub fn has_hardware() -> bool {
    // On Linux a card is a device file. With none, asking wgpu would only load
    // the software driver, which costs more memory than a whole game.
    let cards = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
    if cfg!(target_os = "linux") && !cards.iter().any(|card| Path::new(card).exists()) {
        return false;
    }
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()));
    adapter.is_ok_and(|adapter| adapter.get_info().device_type != wgpu::DeviceType::Cpu)
}

impl GpuPresenter {
    pub fn new(window: &Arc<Window>, canvas: &Canvas) -> Result<Self> {
        let size = window.inner_size();
        let surface =
            SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
        let mut pixels = PixelsBuilder::new(canvas.width(), canvas.height(), surface)
            .blend_state(wgpu::BlendState::REPLACE)
            .build()
            .map_err(|error| failed(format!("there is no usable adapter ({error})")))?;
        pixels.set_scaling_mode(ScalingMode::Fill);
        Ok(Self {
            pixels,
            // The scaling mode only takes effect on a resize, so make sure of one.
            surface_size: PhysicalSize::default(),
        })
    }

    pub fn present(&mut self, canvas: &mut Canvas, window: &Window) -> Result<()> {
        self.pixels
            .frame_mut()
            .copy_from_slice(bytemuck::cast_slice(canvas.pixels()));
        let size = window.inner_size();
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        if size != self.surface_size {
            self.pixels
                .resize_surface(size.width, size.height)
                .map_err(failed)?;
            self.surface_size = size;
        }
        render_once(&self.pixels, window).map_err(failed)
    }
}

/// `pixels.render()`, with a way out. If the window has changed size since we
/// looked, which X11 allows at any moment, pixels 0.17 sets up its surface at
/// the old size and tries again, for ever.
///
/// Setting up a surface runs the queue's callbacks, so we leave one there that
/// unwinds out of that loop. The next frame then starts from the true size.
fn render_once(pixels: &Pixels, window: &Window) -> std::result::Result<(), pixels::Error> {
    let trying = Arc::new(AtomicBool::new(cfg!(panic = "unwind")));
    let still_trying = Arc::clone(&trying);
    pixels.queue().on_submitted_work_done(move || {
        if still_trying.load(Ordering::Relaxed) {
            panic::resume_unwind(Box::new(StaleSurface));
        }
    });
    let rendered = panic::catch_unwind(AssertUnwindSafe(|| {
        pixels.render_with(|encoder, target, context| {
            trying.store(false, Ordering::Relaxed);
            context.scaling_renderer.render(encoder, target);
            window.pre_present_notify();
            Ok(())
        })
    }));
    trying.store(false, Ordering::Relaxed);
    rendered.unwrap_or_else(|cause| {
        if !cause.is::<StaleSurface>() {
            panic::resume_unwind(cause);
        }
        window.request_redraw();
        Ok(())
    })
}

struct StaleSurface;

fn failed(problem: impl Display) -> Error {
    Error::new(format!(
        "cannot use the graphics card: {problem}; try `--presenter cpu`"
    ))
}
