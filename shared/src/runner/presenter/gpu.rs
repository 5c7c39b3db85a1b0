//! Presenting with the graphics card: pixels uploads the canvas as a texture,
//! and has the card stretch it over the window.

use std::fmt::Display;
use std::sync::Arc;
use std::time::{Duration, Instant};

use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use crate::{Canvas, Error, Result};

/// How long a window must keep one size before it is drawn in again.
const SETTLE: Duration = Duration::from_millis(100);

pub struct GpuPresenter {
    pixels: Pixels<'static>,
    /// The size that pixels believes the window to be.
    surface_size: PhysicalSize<u32>,
    /// The size that the window last had, and since when.
    seen: (PhysicalSize<u32>, Instant),
}

/// Whether there is a real graphics card.
pub fn has_hardware() -> bool {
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
            seen: (size, Instant::now()),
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
        if self.match_size(size)? {
            self.pixels.render().map_err(failed)
        } else {
            window.request_redraw();
            Ok(())
        }
    }

    /// Keeps pixels told of the window's size, and says whether it is safe to
    /// render: given a stale size, pixels 0.17 tries again for ever.
    fn match_size(&mut self, size: PhysicalSize<u32>) -> Result<bool> {
        if size != self.seen.0 {
            self.seen = (size, Instant::now());
        }
        if self.seen.1.elapsed() < SETTLE {
            return Ok(false);
        }
        if size != self.surface_size {
            self.pixels
                .resize_surface(size.width, size.height)
                .map_err(failed)?;
            self.surface_size = size;
            // That took a while, so the size must be looked at afresh.
            return Ok(false);
        }
        Ok(true)
    }
}

fn failed(problem: impl Display) -> Error {
    Error::new(format!(
        "cannot use the graphics card: {problem}; try `--presenter cpu`"
    ))
}
