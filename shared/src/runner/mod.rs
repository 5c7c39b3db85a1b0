//! Everything between a [`Game`] and the machine: flags, the clock, replays,
//! the inspector, the window and the speaker.
//!
//! A lesson needs only [`run`] and [`Config`]. The three bare lessons write
//! their own loop, and borrow [`event_loop`], [`window_size`] and [`Presenter`].
//! The rest is public so that tests can hold it still and look at it.

mod clock;
mod display;
mod flags;
mod inspector;
mod mixer;
mod output;
mod presenter;
mod replay;
mod run;
mod session;
mod speaker;
mod timings;
mod trace;
mod window;

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use clap::Parser;

pub use clock::Clock;
pub use display::{event_loop, window_size};
pub use mixer::Mixer;
pub use presenter::{Presenter, Viewport};
pub use session::Session;

use crate::{Context, Game, Result};
use flags::Flags;
use run::Run;

/// What the runner must know about a game before building it.
#[derive(Debug, Clone, Copy)]
pub struct Config {
    title: &'static str,
    width: u32,
    height: u32,
    rewinds: bool,
    shows_timings: bool,
}

impl Config {
    /// A window with this title, showing a canvas of this size.
    pub const fn new(title: &'static str, width: u32, height: u32) -> Self {
        assert!(width > 0 && height > 0, "a canvas needs at least one pixel");
        Self {
            title,
            width,
            height,
            rewinds: true,
            shows_timings: false,
        }
    }

    /// Turns off F4, for a game too heavy to replay in a blink.
    pub const fn without_rewind(self) -> Self {
        Self {
            rewinds: false,
            ..self
        }
    }

    /// Always shows how long a frame takes, not only in the inspector.
    pub const fn with_timings(self) -> Self {
        Self {
            shows_timings: true,
            ..self
        }
    }
}

/// Reads the flags, builds the game with `new_game`, and runs it to its end.
///
/// It takes a constructor and not a game, because rewinding builds the game
/// again and replays the past into it.
///
/// The exit status is 0; 1 if a replay's expectation failed; or 2, with a
/// message, if a flag, a file or the display could not be used.
pub fn run<G: Game + 'static>(config: Config, new_game: fn(&mut Context) -> Result<G>) -> ExitCode {
    // Boxing here keeps the runner out of the lesson's own, quick, compilation.
    match run_boxed(config, session::boxed(new_game)) {
        Ok(status) => status,
        Err(error) => error.exit(),
    }
}

#[inline(never)]
fn run_boxed(config: Config, new_game: session::NewGame) -> Result<ExitCode> {
    let flags = Flags::parse();
    let mut run = Run::new(config, &flags, new_game)?;
    let played = panic::catch_unwind(AssertUnwindSafe(|| {
        if flags.headless {
            run.play_headless()
        } else {
            window::play(&mut run, &flags)
        }
    }));

    // A run that went wrong is the one most worth having on record.
    let recorded = run.save_recording();
    played.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
    recorded?;
    run.finish()
}
