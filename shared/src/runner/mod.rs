//! Everything between a [`Game`] and the machine: flags, the clock, replays,
//! the inspector, the window and the speaker.
//!
//! A lesson needs only [`run`] and [`Config`]. The three bare lessons write
//! their own loop, and borrow [`event_loop`], [`window_size`] and [`Presenter`].
//! The rest is public so that tests can hold it still and look at it.

// A web page has no flags or files, so the linker leaves all that code out.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod clock;
mod config;
mod display;
mod files;
mod flags;
mod game_time;
mod inspector;
#[cfg(all(windows, feature = "shipped"))]
mod last_words;
mod mixer;
mod output;
mod presenter;
mod replay;
#[cfg(not(target_arch = "wasm32"))]
mod resume;
mod run;
mod saves;
mod session;
mod speaker;
mod timings;
mod trace;
mod verdict;
mod warning;
mod window;

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod platform;

use std::any::type_name;
use std::process::ExitCode;

pub use clock::Clock;
pub use config::Config;
pub use display::{event_loop, window_size};
pub use mixer::Mixer;
pub use presenter::{Presenter, Viewport};
pub use session::Session;

use crate::basics::error::Result;
use crate::parts::game::{Context, Game};

/// Whether this build is for players, who get no inspector. `cargo lesson ship` makes one.
const SHIPPED: bool = cfg!(feature = "shipped");

/// Reads the flags, builds the game with `new_game`, and runs it to its end.
///
/// It takes a constructor and not a game, because rewinding builds the game
/// again and replays the past into it.
///
/// The exit status is 0; 1 if a replay's expectation failed; or 2, with a
/// message, if a flag, a file or the display could not be used.
pub fn run<G: Game + 'static>(config: Config, new_game: fn(&mut Context) -> Result<G>) -> ExitCode {
    // Boxing here keeps the runner out of the lesson's own, quick, compilation.
    platform::launch(config, type_name::<G>(), session::boxed(new_game))
}
