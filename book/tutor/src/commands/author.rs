//! The commands for those who write lessons.

use anyhow::{Result, ensure};
use clap::Subcommand;

use super::carry::{carry, is_recorded, uncarried};
use super::mutate;
use super::practise::ensure_copy;
use super::prove::prove;
use crate::book::{self, Page, missing_parts};
use crate::contents::Contents;
use crate::exercise::Exercise;
use crate::practice::playground::Playground;
use crate::step::{Size, Step};
use crate::terminal::{report, say, typed};
use crate::topic::Topic;
use crate::workbook::{Lesson, Workbook};
use crate::{diff, files};

#[derive(Subcommand)]
pub enum Command {
    /// For authors: check lessons, projects or pages (NAME.md) as the book's build does
    Lint { lessons: Vec<String> },
    /// For authors: make your change to a lesson in every later lesson and solution too
    Carry {
        lesson: String,
        /// The change is for this lesson and its solution alone
        #[arg(long)]
        only_here: bool,
    },
    /// For authors: store your copy as the exercise's solution
    SaveSolution { lesson: String },
    /// For authors: show that gaps, exercises and projects fail untouched and pass solved
    Prove {
        lessons: Vec<String>,
        /// Only the gaps
        #[arg(long)]
        gaps: bool,
    },
    /// For authors: measure how many slips the checks of gaps and projects catch
    Mutate(mutate::Options),
    /// What mdBook calls
    #[command(hide = true)]
    Preprocess {
        /// Show problems in the pages instead of failing
        #[arg(long)]
        draft: bool,
        /// `supports RENDERER`, when mdBook is only asking
        question: Vec<String>,
    },
}

pub fn run(workbook: &Workbook, command: Command) -> Result<bool> {
    match command {
        Command::Lint { lessons } => return lint(workbook, &lessons),
        Command::Carry { lesson, only_here } => {
            return carry(workbook, workbook.lesson(&lesson)?, only_here);
        }
        Command::Prove { lessons, gaps } => return prove(workbook, &lessons, gaps),
        Command::Mutate(options) => return mutate::run(workbook, options),
        Command::SaveSolution { lesson } => save_solution(workbook, workbook.lesson(&lesson)?)?,
        Command::Preprocess { draft, question } if question.is_empty() => {
            book::preprocess(workbook, draft)?;
        }
        Command::Preprocess { .. } => {}
    }
    Ok(true)
}

/// Makes the checks of the book's build on some lessons or pages, or on all.
fn lint(workbook: &Workbook, wanted: &[String]) -> Result<bool> {
    let contents = Contents::read(workbook)?;
    let mut pages = Vec::new();
    for word in wanted {
        pages.push(match word.strip_suffix(".md") {
            Some(_) => word.trim_start_matches("book/src/").to_owned(),
            None => workbook.topic(word)?.page(),
        });
    }
    if wanted.is_empty() {
        pages.extend(contents.entries.iter().map(|entry| entry.file.clone()));
        let unlisted = workbook.topics().filter(|it| contents.entry(*it).is_none());
        pages.extend(unlisted.map(Topic::page));
    }

    let mut clean = true;
    for file in pages {
        let mut problems = match files::read_text(&workbook.root.join("book/src").join(&file)) {
            Ok(source) => Page::expand(workbook, &contents, &file, &source).problems,
            Err(error) => vec![format!("{error:#}")],
        };
        let mut size = String::new();
        let topic = workbook.topics().find(|it| it.page() == file);
        problems.extend(
            topic
                .iter()
                .flat_map(|it| missing_parts(workbook, &contents, *it)),
        );
        if let Some(Topic::Lesson(lesson)) = topic {
            problems.extend(uncarried(workbook, lesson)?);
            if let Ok(step) = Step::to(lesson, workbook) {
                size = step.size().to_string();
            }
            if !is_recorded(workbook, lesson) {
                let number = lesson.number;
                size += &format!("  (new: `cargo lesson carry {number}` records it)");
            }
        }
        report(problems.is_empty(), &file, &size);
        problems.iter().for_each(|it| say(format!("      {it}")));
        clean &= problems.is_empty();
    }
    Ok(clean)
}

/// Stores the playground's copy of a lesson as its exercise's solution.
fn save_solution(workbook: &Workbook, lesson: &Lesson) -> Result<()> {
    let playground = Playground::of(workbook);
    let topic = Topic::Lesson(lesson);
    ensure_copy(&playground, topic)?;
    let solved = files::read_folder(&playground.copy(topic))?;
    let changes = diff::changes(lesson.files()?, &solved);
    ensure!(!changes.is_empty(), "the copy is the same as the lesson");

    let patch = Exercise::of(lesson)?.patch_file();
    files::update(&patch, diff::unified(&changes))?;
    say(format!("Wrote {} ({}).", typed(&patch), Size::of(&changes)));
    for change in &changes {
        let size = Size::of(std::slice::from_ref(change));
        say(format!("  {size:10}{}", change.path));
    }
    Ok(())
}
