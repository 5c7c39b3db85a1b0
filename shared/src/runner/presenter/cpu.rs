//! Presenting without a graphics card: softbuffer lends us the window's own
//! pixels, and we copy the canvas into them.

use std::num::NonZero;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::stretch::stretch;
use super::viewport::Viewport;
use crate::basics::color::Color;
use crate::basics::error::{Error, Result};
use crate::primitives::graphics::canvas::Canvas;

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
        // Whatever lies between one row of the picture and the next is border.
        let mut painted = 0;
        stretch(canvas, view.width, view.height, &mut |y, row| {
            let start = (view.top as usize + y) * size.width as usize + view.left as usize;
            buffer[painted..start].fill(0);
            painted = start + row.len();
            let targets = &mut buffer[start..painted];
            // This lets the compiler use the widest SIMD that the processor has.
            dispatch!(Level::new(), _ => for (target, &color) in targets.iter_mut().zip(row) {
                *target = to_0rgb(color);
            });
        });
        buffer[painted..].fill(0);
        window.pre_present_notify();
        buffer.present().map_err(failed)
    }
}

/// softbuffer wants each pixel as one number, `0x00RRGGBB`.
#[inline(always)]
fn to_0rgb(color: Color) -> u32 {
    u32::from_be_bytes(bytemuck::cast(color)) >> 8
}

fn failed(error: SoftBufferError) -> Error {
    Error::about("cannot draw in the window", error)
}
