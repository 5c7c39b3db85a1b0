//! Presenting without a graphics card: softbuffer lends us the window's own
//! pixels, and we copy the canvas into them.

use std::num::NonZero;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::frame::{Frame, Overlay};
use super::stretch::{enlarge, stretch};
use crate::basics::color::Color;
use crate::basics::error::{Error, Result};

pub struct CpuPresenter {
    surface: Surface<Arc<Window>, Arc<Window>>,
}

impl CpuPresenter {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let context = Context::new(Arc::clone(window)).map_err(failed)?;
        let surface = Surface::new(&context, Arc::clone(window)).map_err(failed)?;
        Ok(Self { surface })
    }

    pub fn present(&mut self, frame: Frame, window: &Window) -> Result<()> {
        let (size, view) = (frame.window_size, frame.view);
        let [width, height] = [size.width, size.height]
            .map(|length| NonZero::new(length).expect("a frame has a size"));
        self.surface.resize(width, height).map_err(failed)?;
        let mut buffer = self.surface.buffer_mut().map_err(failed)?;

        // Whatever lies between one row of the picture and the next is border.
        let mut painted = 0;
        let mut paint_row = |y: usize, row: &[Color]| {
            let start = (view.top as usize + y) * size.width as usize + view.left as usize;
            buffer[painted..start].fill(0);
            painted = start + row.len();
            let targets = &mut buffer[start..painted];
            // This lets the compiler use the widest SIMD that the processor has.
            dispatch!(Level::new(), _ => for (target, &color) in targets.iter_mut().zip(row) {
                *target = to_0rgb(color);
            });
        };
        match view.zoom() {
            Some(zoom) => enlarge(frame.canvas, zoom, &mut paint_row),
            None => stretch(frame.canvas, view.width, view.height, &mut paint_row),
        }
        buffer[painted..].fill(0);
        if let Some(overlay) = &frame.overlay {
            blend(overlay, &mut buffer, size.width);
        }
        window.pre_present_notify();
        buffer.present().map_err(failed)
    }
}

fn blend(overlay: &Overlay, buffer: &mut [u32], buffer_width: u32) {
    let targets = buffer.chunks_mut(buffer_width as usize);
    let rows = overlay.pixels.chunks(overlay.width as usize);
    for (targets, row) in targets.skip(overlay.top as usize).zip(rows) {
        for (target, color) in targets[overlay.left as usize..].iter_mut().zip(row) {
            if color.alpha() > 0 {
                *target = to_0rgb(color.over(Color::hex(*target)));
            }
        }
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
