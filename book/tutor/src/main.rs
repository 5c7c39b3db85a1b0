//! `cargo lesson`: the student's companion, and the book's preprocessor.

mod assignment;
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
mod project;
mod replay;
mod step;
mod task;
mod terminal;
mod topic;
mod workbook;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use assignment::Assignment;
use commands::{author, browse, check, new, practise, ship, site, watch};
use practice::playground::Playground;
use terminal::{RED, paint};
use workbook::Workbook;

/// Your companion for Frame by Frame. Name a lesson by its number or its slug, and a project by its name.
#[derive(Parser)]
#[command(name = "cargo lesson", bin_name = "cargo lesson")]
enum Command {
    /// List the lessons and projects, and what you have passed
    List,
    /// Build the book and open it in your browser
    Book {
        /// Only build it
        #[arg(long)]
        no_open: bool,
    },
    /// Build the book as a web site, with each game playable in its chapter
    Site,
    /// Run a lesson or a finished project, or your copy of it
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
    /// Copy a lesson or a project into the playground and show what to do
    Start {
        #[command(flatten)]
        wanted: Wanted,
        /// Make the copy with the solution already in it
        #[arg(long)]
        solved: bool,
    },
    /// Check your copy against the lesson's exercise, its gaps, or the project's stages
    Check(check::Options),
    /// Show a hint
    Hint {
        #[command(flatten)]
        wanted: Wanted,
        /// How many hints to show
        #[arg(default_value = "1")]
        count: std::num::NonZeroUsize,
    },
    /// Show a solution
    Solution(Wanted),
    /// Start a game of your own, in a new folder
    New(new::Options),
    /// Rebuild a game at each save, and bring it back to the same moment
    Watch(watch::Options),
    /// Make your game into a ZIP for the web and a program for this system
    Ship(ship::Options),
    #[command(flatten)]
    Author(author::Command),
}

#[derive(clap::Args)]
struct Wanted {
    /// A lesson or a project
    lesson: String,
    /// The lesson's gaps, where you write its main functions, and not its exercise
    #[arg(long)]
    gaps: bool,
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
    let assignment = |wanted: Wanted| Assignment::of(workbook.topic(&wanted.lesson)?, wanted.gaps);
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
            return practise::run(workbook, workbook.topic(&lesson)?, mine, &flags);
        }
        Command::Diff { lesson, to } => {
            let to = to.as_deref().map(find).transpose()?;
            browse::diff(workbook, find(&lesson)?, to)?;
        }
        Command::Start { wanted, solved } => {
            practise::start(workbook, assignment(wanted)?, solved)?
        }
        Command::Check(options) => good = check::run(workbook, options)?,
        Command::Hint { wanted, count } => practise::hint(assignment(wanted)?, count.get())?,
        Command::Solution(wanted) => practise::solution(assignment(wanted)?)?,
        Command::New(options) => new::run(workbook, options)?,
        Command::Watch(options) => watch::run(workbook, options)?,
        Command::Ship(options) => ship::run(workbook, options)?,
        Command::Author(command) => good = author::run(workbook, command)?,
    }
    Ok(ExitCode::from(u8::from(!good)))
}
