//! A lesson as a program on a computer, with flags, files and an exit status.
//! `web.rs` takes this file's place in a browser.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use clap::Parser;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowAttributes};

use super::clock::update_at;
use super::flags::Flags;
use super::replay::{Playback, Recorder, Replay};
use super::run::{DEFAULT_HZ, Run, random_seed};
use super::session::NewGame;
use super::window::App;
use super::{Config, Session, display, output};
use crate::{Canvas, Error, Result};

/// Whether to stop without the focus is each game's own choice.
pub const PAUSES_WHEN_LEFT: bool = false;

#[inline(never)]
pub fn launch(config: Config, new_game: NewGame) -> ExitCode {
    obey(&Flags::parse(), config, new_game).unwrap_or_else(|error| error.exit())
}

pub fn window_attributes(event_loop: &ActiveEventLoop, canvas: &Canvas) -> WindowAttributes {
    Window::default_attributes().with_inner_size(display::window_size(event_loop, canvas))
}

/// Nothing to do: the event loop returns, and [`launch`] goes on from there.
pub fn window_closed(_outcome: &Result<()>) {}

pub fn print_line(mut line: Vec<u8>) -> io::Result<()> {
    line.push(b'\n');
    io::stdout().write_all(&line)
}

fn obey(flags: &Flags, config: Config, new_game: NewGame) -> Result<ExitCode> {
    let replay = flags.replay.as_deref().map(Replay::load).transpose()?;
    let recorder = flags.record.as_deref().map(Recorder::new).transpose()?;
    for (path, extension) in [(&flags.screenshot, "png"), (&flags.gif, "gif")] {
        if let Some(path) = path {
            output::check_picture_path(path, extension)?;
        }
    }

    let mut run = prepare(flags, replay.unwrap_or_default(), config, new_game)?;
    let play = if flags.headless {
        play_headless
    } else {
        play_in_window
    };
    let played = panic::catch_unwind(AssertUnwindSafe(|| play(&mut run, flags)));

    // A run that went wrong is the one most worth having on record.
    let recorded = recorder.map_or(Ok(()), |recorder| recorder.save(&run.session));
    played.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
    recorded?;
    finish(run, flags)
}

fn prepare(flags: &Flags, replay: Replay, config: Config, new_game: NewGame) -> Result<Run> {
    let hz = flags.hz.or(replay.hz).unwrap_or(DEFAULT_HZ);
    let seed = match flags.seed.or(replay.seed) {
        Some(seed) => seed,
        None if flags.headless => 0,
        None => random_seed()?,
    };
    let last_update = match (flags.duration, replay.end()) {
        (Some(millis), _) => update_at(millis, hz).max(1),
        (None, _) if !flags.headless => u64::MAX,
        (None, Some(end)) => update_at(end, hz) + 1,
        (None, None) => hz.into(),
    };
    Ok(Run {
        playback: Playback::new(replay),
        tracing: flags.trace,
        last_update,
        ..Run::new(config, Session::start(new_game, seed, hz)?)
    })
}

fn play_headless(run: &mut Run, flags: &Flags) -> Result<()> {
    while !run.is_over() {
        run.step(&[])?;
        if flags.timings {
            run.draw();
        }
    }
    Ok(())
}

fn play_in_window(run: &mut Run, flags: &Flags) -> Result<()> {
    if let Some(millis) = flags.pause_at {
        while run.session.updates() < update_at(millis, run.session.hz()) && !run.is_over() {
            run.step(&[])?;
        }
        (run.paused, run.inspecting) = (true, true);
    }
    let mut app = App::new(run, flags.presenter, flags.mute);
    let ended = display::event_loop()?.run_app(&mut app);
    app.outcome?;
    ended.map_err(|error| Error::about("the window failed", error))
}

/// Saves and prints what was asked for, and gives the exit status.
fn finish(mut run: Run, flags: &Flags) -> Result<ExitCode> {
    if flags.timings {
        eprintln!("{}", run.timings);
    }
    if let Some(path) = &flags.screenshot {
        run.draw();
        output::save_screenshot(&mut run.canvas, path)?;
    }
    if let Some(path) = &flags.gif {
        output::save_gif(&run.session, &mut run.canvas, path)?;
    }

    // An expectation for the very moment that the run ended still counts.
    run.playback.take_due(&run.session)?;
    if run.session.ctx().is_quitting() {
        run.playback.abandon();
    }
    Ok(ExitCode::from(u8::from(run.playback.has_failed())))
}
