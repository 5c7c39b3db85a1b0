//! Playing in a window: winit's events in, presented frames out.

mod events;
mod player;

use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::presenter::PresenterChoice;
use super::run::Run;
use super::{Clock, Presenter, platform};
use crate::{Error, Event, Result};
use events::Translator;
use player::Player;

/// A game in a window, for winit's event loop to drive.
pub struct App<'a> {
    player: Player<'a>,
    translator: Translator,
    choice: PresenterChoice,
    /// Empty until winit lets us open the window.
    presenter: Option<Presenter>,
    clock: Clock,
    last_tick: Instant,
    /// More than one when the game updates faster than the screen refreshes.
    updates_per_frame: u32,
    covered: bool,
    /// The reader has gone back to the page around the game, which must wait.
    left: bool,
    /// The error that ended the loop, if one did.
    pub outcome: Result<()>,
}

impl<'a> App<'a> {
    pub fn new(run: &'a mut Run, choice: PresenterChoice, mute: bool) -> Self {
        Self {
            clock: Clock::new(run.session.hz()),
            player: Player::new(run, mute),
            translator: Translator::default(),
            choice,
            presenter: None,
            last_tick: Instant::now(),
            updates_per_frame: 1,
            covered: false,
            left: platform::PAUSES_WHEN_LEFT,
            outcome: Ok(()),
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let run = &self.player.run;
        let attributes = platform::window_attributes(event_loop, &run.canvas);
        let window = event_loop
            .create_window(attributes.with_title(run.config.title))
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
            WindowEvent::Occluded(covered) => self.covered = covered,
            WindowEvent::RedrawRequested => presenter.present(self.player.draw())?,
            other => {
                for event in self.translator.translate(&other, presenter) {
                    if let Event::Focus(focused) = event {
                        self.left = platform::PAUSES_WHEN_LEFT && !focused;
                        self.player.speaker.set_paused(self.left);
                    }
                    self.player.receive(event)?;
                }
            }
        }
        Ok(())
    }

    /// Runs the updates that are due, and sleeps until the next frame's.
    fn tick(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let now = Instant::now();
        if self.left {
            self.last_tick = now;
            event_loop.set_control_flow(ControlFlow::Wait);
            return Ok(());
        }
        let frame_due = self.last_tick + self.clock.time_until(self.updates_per_frame);
        // Input wakes the loop early, and a fast mouse must not mean more frames.
        if now >= frame_due {
            let due = self.clock.advance(now - self.last_tick);
            self.last_tick = now;
            self.player.advance(due)?;
            // On Windows a minimised window is never reported as covered.
            if let Some(window) = self.presenter.as_ref().map(Presenter::window)
                && !self.covered
                && window.is_minimized() != Some(true)
            {
                window.request_redraw();
            }
        }
        if self.player.run.is_over() {
            event_loop.exit();
        }
        let wake = self.last_tick + self.clock.time_until(self.updates_per_frame);
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
        Ok(())
    }

    /// winit's callbacks cannot return an error, so it is kept for later.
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
        platform::window_closed(&self.outcome);
    }
}
