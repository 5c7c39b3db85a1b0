//! What a window shows: the game, and over it all that only its player should see.

use winit::dpi::Size;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::basics::error::Result;
use crate::runner::display;
use crate::runner::inspector::{self, Column, Side};
use crate::runner::presenter::{Presenter, PresenterChoice};
use crate::runner::run::Run;

/// The size at which a desktop's window opens.
pub fn first_size(event_loop: &ActiveEventLoop, run: &Run) -> Size {
    display::window_size(event_loop, &run.canvas)
}

pub struct Screen {
    presenter: Presenter,
}

impl Screen {
    pub fn new(window: Window, run: &Run, choice: PresenterChoice) -> Result<Self> {
        let presenter = Presenter::with_choice(window, &run.canvas, choice)?;
        Ok(Self { presenter })
    }

    pub fn presenter(&self) -> &Presenter {
        &self.presenter
    }

    pub fn show(&mut self, run: &mut Run, notice: Option<&str>) -> Result<()> {
        run.draw();
        if run.inspecting {
            inspector::draw_watch(&run.session, &mut run.canvas);
        }
        let timings = (run.inspecting || run.config.shows_timings).then_some(&run.timings);
        let mut column = Column::new(&mut run.canvas, Side::Right);
        column.times(&run.session, timings);
        if run.inspecting {
            column.graph(&run.timings);
        }
        if let Some(notice) = notice {
            column.notice(notice);
        }
        self.presenter.present(&mut run.canvas)
    }
}
