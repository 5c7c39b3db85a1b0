//! The command line that every lesson accepts.

use std::path::PathBuf;

use clap::{Parser, value_parser};

use super::SHIPPED;
use super::game_time::{GameTime, HZ_RANGE};
use super::presenter::PresenterChoice;

const KEYS: &str = if SHIPPED {
    "In the window, F11 fills the screen."
} else {
    "In the window: F1 inspects, F2 pauses, F3 steps one update, F4 rewinds a second, \
     F11 fills the screen."
};

/// A game made with Frame by Frame.
#[derive(Debug, Clone, Parser)]
#[command(name = "lesson", after_help = KEYS)]
pub struct Flags {
    /// Seed of the random numbers [default: the replay's, else 0 when headless, else random]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=i64::MAX as u64))]
    pub seed: Option<u64>,

    /// Updates a second, 10 to 1000 [default: the replay's, else 60]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(HZ_RANGE))]
    pub hz: Option<u32>,

    /// Play the inputs in this file; in a window, you take over when they end
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,

    /// Save the seed, the rate and every input as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Keep saves in this file [default: your data folder; nowhere with --headless or --replay]
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,

    /// Keep the game's moment in this folder, and start from the one that is there
    #[cfg_attr(feature = "shipped", arg(skip))]
    #[cfg_attr(
        not(feature = "shipped"),
        arg(long, value_name = "DIR", conflicts_with_all = ["replay", "record", "headless"])
    )]
    pub resume: Option<PathBuf>,

    /// No window or speaker; ends at --for, else with the replay, else after 1 s
    #[arg(long)]
    pub headless: bool,

    /// Stop after this much game time
    #[arg(long = "for", value_name = "MS")]
    pub duration: Option<GameTime>,

    /// Open the window at this game time, paused, with the inspector showing
    #[cfg_attr(feature = "shipped", arg(skip))]
    #[cfg_attr(not(feature = "shipped"), arg(long, value_name = "MS"))]
    pub pause_at: Option<GameTime>,

    /// Print the watch values after each update, one JSON object a line
    #[arg(long)]
    pub trace: bool,

    /// Save the last frame as a PNG
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,

    /// Save the run as an animated GIF
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,

    /// Save how the run went as JSON, for another program to read
    #[arg(long, value_name = "FILE")]
    pub verdict: Option<PathBuf>,

    /// What shows the picture: `auto` takes a graphics card if there is one
    #[arg(long, value_enum, default_value_t = PresenterChoice::Auto)]
    pub presenter: PresenterChoice,

    /// No sound
    #[arg(long)]
    pub mute: bool,

    /// At the end, print how long frames took; with --headless, draw every one
    #[arg(long)]
    pub timings: bool,
}
