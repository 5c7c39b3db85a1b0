//! What a window shows: the game, and over it all that only its player should see.

use winit::dpi::Size;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::basics::error::Result;
use crate::primitives::graphics::canvas::Canvas;
use crate::runner::display;
use crate::runner::inspector::{self, Panels, Side};
use crate::runner::presenter::{Presenter, PresenterChoice};
use crate::runner::run::Run;

/// In a window narrower than this, the panels shrink with it, as far as can be read.
const TINY_WINDOW: f32 = 560.0;
const MIN_PANEL_SCALE: f32 = 0.7;

/// The size at which a desktop's window opens.
pub fn first_size(event_loop: &ActiveEventLoop, run: &Run) -> Size {
    display::opening_size(event_loop, &run.canvas, run.config.scaling)
}

pub struct Screen {
    presenter: Presenter,
}

impl Screen {
    pub fn new(window: Window, run: &Run, choice: PresenterChoice) -> Result<Self> {
        let presenter = Presenter::with_choice(window, &run.canvas, run.config.scaling, choice)?;
        Ok(Self { presenter })
    }

    pub fn presenter(&self) -> &Presenter {
        &self.presenter
    }

    pub fn show(&mut self, run: &mut Run, notice: Option<&str>) -> Result<()> {
        run.draw();
        let (session, inspecting) = (&run.session, run.inspecting);
        let timings = (inspecting || run.config.shows_timings).then_some(&run.timings);
        if timings.is_none() && notice.is_none() && session.ctx().stopwatch.laps().is_empty() {
            return self.presenter.present(&mut run.canvas);
        }

        let density = self.presenter.window().scale_factor() as f32;
        let draw_panels = |sheet: &mut Canvas| {
            let scale = (sheet.size().x / TINY_WINDOW).clamp(MIN_PANEL_SCALE * density, density);
            let mut panels = Panels::new(sheet, scale);
            if inspecting {
                panels.watch(session);
            }
            panels.start_column(Side::Right);
            panels.times(session, timings);
            if inspecting {
                panels.graph(&run.timings);
            }
            if let Some(notice) = notice {
                panels.notice(notice);
            }
            panels.covered()
        };
        let mut present = |canvas: &mut Canvas| self.presenter.present_under(canvas, &draw_panels);
        if inspecting {
            inspector::with_hitboxes(session.game(), &mut run.canvas, present)
        } else {
            present(&mut run.canvas)
        }
    }
}
