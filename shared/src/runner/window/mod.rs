//! Playing in a window: winit's events in, presented frames out.

mod controls;
mod events;
mod gamepads;
mod player;
pub mod screen;

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowAttributes, WindowId};

use super::clock::Clock;
use super::presenter::PresenterChoice;
use super::run::Run;
use crate::basics::error::{Error, Result};
use crate::primitives::input::Event;
use controls::Controls;
use events::Translator;
use gamepads::Gamepads;
use player::Player;
use screen::Screen;

/// What differs between a window on a desktop and one in a web page.
pub struct Host<'a> {
    pub window_attributes: MakeAttributes<'a>,
    /// Sees the window each time that the loop wakes.
    pub on_tick: OnTick<'a>,
    /// Whether the game stands still while it does not have the focus.
    pub pauses_when_left: bool,
    /// Hears how the game ended, unless it panicked.
    pub on_close: OnClose<'a>,
}

type MakeAttributes<'a> = Box<dyn Fn(&ActiveEventLoop, &Run) -> WindowAttributes + 'a>;
type OnTick<'a> = Box<dyn FnMut(&Run, &Window) -> Result<()> + 'a>;
type OnClose<'a> = Box<dyn FnMut(&mut Run, Result<()>) + 'a>;

/// A game in a window, for winit's event loop to drive.
pub struct App<'a> {
    host: Host<'a>,
    player: Player<'a>,
    translator: Translator,
    gamepads: Gamepads,
    controls: Controls,
    choice: PresenterChoice,
    /// Empty until winit lets us open the window.
    screen: Option<Screen>,
    clock: Clock,
    last_tick: Instant,
    /// More than one when the game updates faster than the screen refreshes.
    updates_per_frame: u32,
    covered: bool,
    /// The reader has gone back to the page around the game, which must wait.
    left: bool,
    /// The error that ended the loop, if one did.
    outcome: Result<()>,
    /// Or the panic that did.
    panic: Option<Box<dyn Any + Send>>,
}

impl<'a> App<'a> {
    pub fn new(run: &'a mut Run, host: Host<'a>, choice: PresenterChoice, mute: bool) -> Self {
        Self {
            clock: Clock::new(run.session.hz()),
            player: Player::new(run, mute),
            translator: Translator::default(),
            gamepads: Gamepads::new(),
            controls: Controls::default(),
            choice,
            screen: None,
            last_tick: Instant::now(),
            updates_per_frame: 1,
            covered: false,
            left: host.pauses_when_left,
            host,
            outcome: Ok(()),
            panic: None,
        }
    }

    /// How the game ended. If it panicked, the panic goes on from here.
    pub fn into_outcome(self) -> Result<()> {
        match self.panic {
            Some(panic) => panic::resume_unwind(panic),
            None => self.outcome,
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let run = &self.player.run;
        let attributes = (self.host.window_attributes)(event_loop, run);
        let window = event_loop
            .create_window(attributes.with_title(run.config.title))
            .map_err(|error| Error::about("cannot open a window", error))?;

        let refresh = window
            .current_monitor()
            .and_then(|monitor| monitor.refresh_rate_millihertz());
        let refresh = refresh.filter(|&rate| rate >= 20_000).unwrap_or(60_000);
        self.updates_per_frame = ((run.session.hz() * 1000 + refresh / 2) / refresh).max(1);

        self.screen = Some(Screen::new(window, run, self.choice)?);
        self.last_tick = Instant::now();
        Ok(())
    }

    fn handle(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<()> {
        let Some(screen) = &mut self.screen else {
            return Ok(());
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Occluded(covered) => self.covered = covered,
            WindowEvent::RedrawRequested => {
                let notice = self.player.notice();
                screen.show(self.player.run, notice)?;
            }
            other => {
                for event in self.translator.translate(&other, screen.presenter()) {
                    self.player.receive(event)?;
                    if let Event::Focus(focused) = event
                        && self.host.pauses_when_left
                    {
                        self.set_left(!focused)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn set_left(&mut self, left: bool) -> Result<()> {
        if left && !self.left {
            // One last update tells the game that it has lost the focus.
            self.player.advance(1)?;
            self.request_redraw();
        }
        self.left = left;
        Ok(())
    }

    fn request_redraw(&self) {
        // On Windows a minimised window is never reported as covered.
        if let Some(window) = self.screen.as_ref().map(|it| it.presenter().window())
            && !self.covered
            && window.is_minimized() != Some(true)
        {
            window.request_redraw();
        }
    }

    /// Runs the updates that are due, and sleeps until the next frame's.
    fn tick(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        self.player.tend(self.left);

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
            for event in self.gamepads.poll(self.player.hands()) {
                self.player.receive(event)?;
            }
            self.player.advance(due)?;
            self.request_redraw();
        }
        if let Some(screen) = &self.screen {
            let window = screen.presenter().window();
            if let Some(event) = self.controls.apply(&mut self.player, window) {
                self.player.receive(event)?;
            }
            (self.host.on_tick)(self.player.run, window)?;
        }
        if self.player.run.is_over() {
            event_loop.exit();
        }
        let wake = self.last_tick + self.clock.time_until(self.updates_per_frame);
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
        Ok(())
    }

    /// winit's callbacks cannot return an error, so it is kept for later. So is
    /// a panic, which winit on Windows would sit on until the next input.
    fn attempt(
        &mut self,
        event_loop: &ActiveEventLoop,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) {
        if event_loop.exiting() {
            return;
        }
        match panic::catch_unwind(AssertUnwindSafe(|| work(self))) {
            Ok(Ok(())) => return,
            Ok(Err(error)) => self.outcome = Err(error),
            Err(panic) => self.panic = Some(panic),
        }
        event_loop.exit();
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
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
        self.screen = None;
        if self.panic.is_none() {
            (self.host.on_close)(self.player.run, self.outcome.clone());
        }
    }
}
