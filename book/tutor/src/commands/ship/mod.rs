//! `cargo lesson ship`: a student's own game as a ZIP for the web, and as a program.

mod build;
mod contents;
mod disk;
mod dist;
mod licenses;
mod program;
pub mod web;
mod web_zip;

use anyhow::Result;
use clap::ValueEnum;

use crate::own_game::OwnGame;
use crate::terminal::{BOLD, paint, say};
use crate::workbook::Workbook;
use build::{Build, Compiled};
use dist::Dist;

#[derive(clap::Args)]
pub struct Options {
    /// Make just one of the two
    #[arg(long)]
    only: Option<Product>,
    /// Make the program for another system, whose linker you have installed
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// Ship the game even though it reads files from disk
    #[arg(long)]
    allow_disk: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Product {
    Web,
    Program,
}

pub fn run(workbook: &Workbook, options: Options) -> Result<()> {
    let game = &OwnGame::find()?;

    // All that can be refused quickly is refused before the first long build.
    let (mut for_web, mut for_computer) = (None, None);
    if options.only != Some(Product::Program) {
        for_web = Some(web_zip::prepare(game)?);
    }
    if options.only != Some(Product::Web) {
        for_computer = Some(program::prepare(game, options.target)?);
    }
    if !options.allow_disk {
        disk::require_clippy(game)?;
    }
    let zip_file = format!("{}-web.zip", game.name);
    let licenses_file = format!("{}-licenses.txt", game.name);
    let mut dist = Dist::open(&game.root)?;
    if for_web.is_some() {
        dist.check_free(&zip_file)?;
    }
    if let Some(build) = &for_computer {
        dist.check_free(&program::file_name(build))?;
        dist.check_free(&licenses_file)?;
    }

    let mut looked_over = false;
    let mut compile = |what: &str, build: &Build| -> Result<Compiled> {
        say(paint(BOLD, format!("Building {what}")));
        let compiled = build.compile()?;
        // Both builds come from the same code and the same files.
        if !looked_over {
            contents::check_files(game, &compiled)?;
            if !options.allow_disk {
                disk::refuse_reading(build)?;
            }
            looked_over = true;
        }
        Ok(compiled)
    };
    if let Some(build) = &for_computer {
        let compiled = compile("the program", build)?;
        contents::check_no_home(&compiled.bytes)?;
        let licenses = licenses::gather(game, &compiled)?;
        dist.add_program(program::file_name(build), compiled.bytes);
        dist.add(licenses_file, licenses.into_bytes());
    }
    if let Some(build) = &for_web {
        let compiled = compile("the game for the web", build)?;
        dist.add(zip_file, web_zip::pack(workbook, build, &compiled)?);
    }
    dist.write()
}
