//! `cargo lesson`: the student's companion, and the book's preprocessor.

mod book;
mod commands;
mod contents;
mod conventions;
mod diff;
mod exercise;
mod files;
mod gaps;
mod own_game;
mod practice;
mod replay;
mod step;
mod terminal;
mod workbook;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use commands::{author, browse, check, new, practise, ship, site, watch};
use practice::playground::Playground;
use terminal::{RED, paint};
use workbook::Workbook;

/// Your companion for Frame by Frame. Name a lesson by its number or its slug.
#[derive(Parser)]
#[command(name = "cargo lesson", bin_name = "cargo lesson")]
enum Command {
    /// List the lessons, the size of each step, and what you have passed
    List,
    /// Build the book and open it in your browser
    Book {
        /// Only build it
        #[arg(long)]
        no_open: bool,
    },
    /// Build the book as a web site, with each game playable in its chapter
    Site,
    /// Run a lesson, or your copy of it
    #[command(disable_help_flag = true)]
    Run {
        lesson: String,
        /// Run your copy in the playground
        #[arg(long)]
        mine: bool,
        /// Flags for the game, such as --seed 7
        #[arg(allow_hyphen_values = true)]
        flags: Vec<OsString>,
    },
    /// Show the step into a lesson, or the difference between two
    Diff { lesson: String, to: Option<String> },
    /// Copy a lesson into the playground and show its exercise
    Start {
        lesson: String,
        /// Make the copy with the solution already in it
        #[arg(long)]
        solved: bool,
    },
    /// Check your copy against the lesson's exercise
    Check {
        #[arg(required_unless_present = "dir")]
        lesson: Option<String>,
        /// Check it against the next lesson's replays instead
        #[arg(long)]
        next: bool,
        /// Check every exercise in a playground that was handed in
        #[arg(long, conflicts_with_all = ["lesson", "next"])]
        dir: Option<PathBuf>,
    },
    /// Show a hint for a lesson's exercise
    Hint {
        lesson: String,
        /// How many hints to show
        #[arg(default_value = "1")]
        count: std::num::NonZeroUsize,
    },
    /// Show the solution of a lesson's exercise, as a diff
    Solution { lesson: String },
    /// Start a game of your own, in a new folder
    New(new::Options),
    /// Rebuild a game at each save, and bring it back to the same moment
    Watch(watch::Options),
    /// Make your game into a ZIP for the web and a program for this system
    Ship(ship::Options),
    #[command(flatten)]
    Author(author::Command),
}

fn main() -> ExitCode {
    carry_out(Command::parse()).unwrap_or_else(|error| {
        anstream::eprintln!("{} {error:#}", paint(RED.bold(), "error:"));
        ExitCode::from(2)
    })
}

fn carry_out(command: Command) -> Result<ExitCode> {
    let workbook = &Workbook::find()?;
    if let Err(error) = Playground::of(workbook).upgrade() {
        anstream::eprintln!("warning: the playground was not brought up to date: {error:#}");
    }
    let find = |word: &str| workbook.lesson(word);
    let mut good = true;
    match command {
        Command::List => browse::list(workbook)?,
        Command::Book { no_open } => good = browse::book(workbook, !no_open)?,
        Command::Site => site::build(workbook)?,
        Command::Run {
            lesson,
            mine,
            mut flags,
        } => {
            // `--mine` is ours even when it comes after the game's flags.
            let mine = flags.extract_if(.., |flag| flag == "--mine").count() > 0 || mine;
            return practise::run(workbook, find(&lesson)?, mine, &flags);
        }
        Command::Diff { lesson, to } => {
            let to = to.as_deref().map(find).transpose()?;
            browse::diff(workbook, find(&lesson)?, to)?;
        }
        Command::Start { lesson, solved } => practise::start(workbook, find(&lesson)?, solved)?,
        Command::Check { lesson, next, dir } => {
            good = match lesson {
                Some(lesson) if next => check::next_step(workbook, find(&lesson)?)?,
                Some(lesson) => check::exercise(workbook, find(&lesson)?)?,
                None => check::handed_in(workbook, &dir.unwrap_or_default())?,
            };
        }
        Command::Hint { lesson, count } => practise::hint(find(&lesson)?, count.get())?,
        Command::Solution { lesson } => practise::solution(find(&lesson)?)?,
        Command::New(options) => new::run(workbook, options)?,
        Command::Watch(options) => watch::run(workbook, options)?,
        Command::Ship(options) => ship::run(workbook, options)?,
        Command::Author(command) => good = author::run(workbook, command)?,
    }
    Ok(ExitCode::from(u8::from(!good)))
}
