//! Presenting with the graphics card: pixels uploads the canvas as a texture,
//! and has the card stretch it over the window.

use std::cell::OnceCell;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::frame::Frame;
use super::layers::{self, Layer};
use crate::basics::error::{Error, Result};
use crate::primitives::graphics::canvas::Canvas;

pub struct GpuPresenter {
    pixels: Pixels<'static>,
    /// The size that pixels believes the window to be.
    surface_size: PhysicalSize<u32>,
    /// Made when a layer is first drawn, which in many games is never.
    layer_pipeline: OnceCell<wgpu::RenderPipeline>,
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
            .texture_format(layers::PICTURE_FORMAT)
            .surface_texture_format(layers::WINDOW_FORMAT)
            .blend_state(wgpu::BlendState::REPLACE)
            .build()
            .map_err(|error| failed(format!("there is no usable adapter ({error})")))?;
        pixels.set_scaling_mode(ScalingMode::Fill);
        Ok(Self {
            pixels,
            // The scaling mode only takes effect on a resize, so make sure of one.
            surface_size: PhysicalSize::default(),
            layer_pipeline: OnceCell::new(),
        })
    }

    pub fn present(&mut self, frame: Frame, window: &Window) -> Result<()> {
        self.pixels
            .frame_mut()
            .copy_from_slice(bytemuck::cast_slice(frame.canvas.pixels()));
        let size = frame.window_size;
        if size != self.surface_size {
            self.pixels
                .resize_surface(size.width, size.height)
                .map_err(failed)?;
            self.surface_size = size;
        }
        self.render(&frame, window).map_err(failed)
    }

    fn render(&self, frame: &Frame, window: &Window) -> Rendered {
        let context = self.pixels.context();
        let device = &context.device;
        let pipeline = || self.layer_pipeline.get_or_init(|| layers::pipeline(device));
        render_once(&self.pixels, window, |encoder, target| {
            if frame.view.zoom().is_some() {
                Layer::canvas(context, frame.view).draw(device, pipeline(), encoder, target);
            } else {
                context.scaling_renderer.render(encoder, target);
            }
            if let Some(overlay) = &frame.overlay {
                Layer::overlay(context, overlay).draw(device, pipeline(), encoder, target);
            }
        })
    }
}

type Rendered = std::result::Result<(), pixels::Error>;

/// `pixels.render_with()`, with a way out. If the window has changed size since we
/// looked, which X11 allows at any moment, pixels 0.17 sets up its surface at
/// the old size and tries again, for ever.
///
/// Setting up a surface runs the queue's callbacks, so we leave one there that
/// unwinds out of that loop. The next frame then starts from the true size.
fn render_once(
    pixels: &Pixels,
    window: &Window,
    draw: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::TextureView),
) -> Rendered {
    let trying = Arc::new(AtomicBool::new(cfg!(panic = "unwind")));
    let still_trying = Arc::clone(&trying);
    pixels.queue().on_submitted_work_done(move || {
        if still_trying.load(Ordering::Relaxed) {
            panic::resume_unwind(Box::new(StaleSurface));
        }
    });
    let rendered = panic::catch_unwind(AssertUnwindSafe(|| {
        pixels.render_with(|encoder, target, _| {
            trying.store(false, Ordering::Relaxed);
            draw(encoder, target);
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
