//! Presenting without a graphics card: softbuffer lends us the window's own
//! pixels, and we copy the canvas into them.

use std::num::NonZero;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::{Viewport, stretch};
use crate::{Canvas, Color, Error, Result};

pub struct CpuPresenter {
    surface: Surface<Arc<Window>, Arc<Window>>,
}

impl CpuPresenter {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let context = Context::new(Arc::clone(window)).map_err(failed)?;
        let surface = Surface::new(&context, Arc::clone(window)).map_err(failed)?;
        Ok(Self { surface })
    }

    pub fn present(&mut self, canvas: &mut Canvas, window: &Window) -> Result<()> {
        let size = window.inner_size();
        let (Some(width), Some(height)) = (NonZero::new(size.width), NonZero::new(size.height))
        else {
            return Ok(());
        };
        self.surface.resize(width, height).map_err(failed)?;
        let mut buffer = self.surface.buffer_mut().map_err(failed)?;

        let view = Viewport::new(canvas.size(), size.width, size.height);
        if (view.width, view.height) != (size.width, size.height) {
            buffer.fill(0);
        }
        stretch(canvas, view.width, view.height, &mut |y, row| {
            let start = (view.top as usize + y) * size.width as usize + view.left as usize;
            for (target, &color) in buffer[start..].iter_mut().zip(row) {
                *target = to_0rgb(color);
            }
        });
        window.pre_present_notify();
        buffer.present().map_err(failed)
    }
}

/// softbuffer wants each pixel as one number, `0x00RRGGBB`.
fn to_0rgb(color: Color) -> u32 {
    let abgr = u32::from_le_bytes(bytemuck::cast(color));
    (abgr & 0xff) << 16 | abgr & 0xff00 | (abgr >> 16) & 0xff
}

fn failed(error: SoftBufferError) -> Error {
    Error::about("cannot draw in the window", error)
}
