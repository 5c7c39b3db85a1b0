//! The choice between the graphics card and the processor.

use std::sync::Arc;

use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::PresenterChoice;
use super::cpu::CpuPresenter;
use super::frame::Frame;
use super::gpu::{self, GpuPresenter};
use crate::basics::error::Result;
use crate::primitives::graphics::canvas::Canvas;
use crate::runner::config::Scaling;

pub fn size_of(window: &Window) -> PhysicalSize<u32> {
    window.inner_size()
}

pub enum Route {
    Gpu(Box<GpuPresenter>),
    Cpu(CpuPresenter),
}

impl Route {
    pub fn new(
        window: &Arc<Window>,
        canvas: &Canvas,
        _: Scaling,
        choice: PresenterChoice,
    ) -> Result<Self> {
        let gpu = match choice {
            PresenterChoice::Gpu => Some(GpuPresenter::new(window, canvas)?),
            // A graphics card imitated in software is far slower than none.
            PresenterChoice::Auto if gpu::has_hardware() => GpuPresenter::new(window, canvas).ok(),
            PresenterChoice::Auto | PresenterChoice::Cpu => None,
        };
        Ok(match gpu {
            Some(gpu) => Self::Gpu(Box::new(gpu)),
            None => Self::Cpu(CpuPresenter::new(window)?),
        })
    }

    pub fn present(&mut self, frame: Frame, window: &Window) -> Result<()> {
        match self {
            Self::Gpu(gpu) => gpu.present(frame, window),
            Self::Cpu(cpu) => cpu.present(frame, window),
        }
    }
}
