//! Playing in a window: winit's events in, presented frames out.

mod events;
mod player;

use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

use super::flags::Flags;
use super::presenter::PresenterChoice;
use super::run::Run;
use super::{Clock, Presenter, display};
use crate::{Error, Result};
use player::Player;

/// Runs the game in a window until it ends or the window is closed.
pub fn play(run: &mut Run, flags: &Flags) -> Result<()> {
    let mut app = App {
        clock: Clock::new(run.session.hz()),
        player: Player::new(run, flags.mute),
        choice: flags.presenter,
        presenter: None,
        last_tick: Instant::now(),
        updates_per_frame: 1,
        hidden: false,
        outcome: Ok(()),
    };
    let ended = display::event_loop()?.run_app(&mut app);
    app.outcome?;
    ended.map_err(|error| Error::about("the window failed", error))
}

struct App<'a> {
    player: Player<'a>,
    choice: PresenterChoice,
    /// Empty until winit lets us open the window.
    presenter: Option<Presenter>,
    clock: Clock,
    last_tick: Instant,
    /// More than one when the game updates faster than the screen refreshes.
    updates_per_frame: u32,
    hidden: bool,
    outcome: Result<()>,
}

impl App<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let run = &self.player.run;
        let attributes = Window::default_attributes()
            .with_title(run.config.title)
            .with_inner_size(display::window_size(event_loop, &run.canvas));
        let window = event_loop
            .create_window(attributes)
            .map_err(|error| Error::about("cannot open a window", error))?;

        let refresh = window
            .current_monitor()
            .and_then(|monitor| monitor.refresh_rate_millihertz());
        let refresh = refresh.filter(|&rate| rate >= 20_000).unwrap_or(60_000);
        self.updates_per_frame = ((run.session.hz() * 1000 + refresh / 2) / refresh).max(1);

        self.presenter = Some(Presenter::with_choice(window, &run.canvas, self.choice)?);
        self.last_tick = Instant::now();
        Ok(())
    }

    fn handle(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<()> {
        let Some(presenter) = &mut self.presenter else {
            return Ok(());
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Occluded(hidden) => self.hidden = hidden,
            WindowEvent::RedrawRequested => presenter.present(self.player.draw())?,
            other => {
                if let Some(event) = events::translate(&other, presenter) {
                    self.player.receive(event)?;
                }
            }
        }
        Ok(())
    }

    /// Runs the updates that are due, and sleeps until the next frame's.
    fn tick(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let now = Instant::now();
        let frame_due = self.last_tick + self.clock.time_until(self.updates_per_frame);
        // Input wakes the loop early, and a fast mouse must not mean more frames.
        if now >= frame_due {
            let due = self.clock.advance(now - self.last_tick);
            self.last_tick = now;
            self.player.advance(due)?;
            if let Some(presenter) = self.presenter.as_ref().filter(|_| !self.hidden) {
                presenter.window().request_redraw();
            }
        }
        if self.player.run.is_over() {
            event_loop.exit();
        }
        let wake = self.last_tick + self.clock.time_until(self.updates_per_frame);
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
        Ok(())
    }

    /// winit's callbacks cannot return an error, so it is kept for [`play`].
    fn attempt(
        &mut self,
        event_loop: &ActiveEventLoop,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) {
        if !event_loop.exiting()
            && let Err(error) = work(self)
        {
            self.outcome = Err(error);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.presenter.is_none() {
            self.attempt(event_loop, |app| app.open(event_loop));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.attempt(event_loop, |app| app.handle(event_loop, event));
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.attempt(event_loop, |app| app.tick(event_loop));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The window must go while the connection to the display still stands.
        self.presenter = None;
    }
}
