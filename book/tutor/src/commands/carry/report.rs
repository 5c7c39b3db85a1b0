//! What `carry` tells of its work, and of what a person should look at again.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use crate::book::{Listed, Page};
use crate::contents::Contents;
use crate::diff::{self, Kind};
use crate::files::{self, Files};
use crate::gaps::Gaps;
use crate::step::Size;
use crate::terminal::{BOLD, RED, paint, say};
use crate::workbook::{Lesson, Workbook};

#[derive(Default)]
pub struct Report {
    /// Conflicts and syntax errors, each with its place.
    pub faults: Vec<String>,
    notes: Vec<String>,
    /// For each lesson that changed, each new line with the path of its file.
    lessons: BTreeMap<String, BTreeSet<(String, String)>>,
    solutions: BTreeSet<u32>,
    /// A line about each gap whose function changed.
    gaps: BTreeSet<String>,
}

impl Report {
    pub fn notes(&mut self, subject: &str, notes: impl IntoIterator<Item = String>) {
        let notes = notes.into_iter().map(|note| format!("{subject}: {note}"));
        self.notes.extend(notes);
    }

    /// Remembers a change for the advice at the end.
    pub fn edited(&mut self, lesson: &Lesson, old: &Files, new: &Files) {
        let (name, gaps) = (&lesson.name, Gaps::changed(lesson, old, new));
        let lines = gaps
            .iter()
            .map(|item| format!("book/gaps/{name}/gaps.toml: `{item}`"));
        self.gaps.extend(lines);
        for change in diff::changes(old, new) {
            let added = change
                .rows()
                .into_iter()
                .filter(|it| it.kind == Kind::Added);
            let lines = added.map(|row| (change.path.clone(), row.text.trim().to_owned()));
            self.lessons
                .entry(lesson.name.clone())
                .or_default()
                .extend(lines);
        }
    }

    pub fn lesson_changed(&mut self, lesson: &Lesson, old: &Files, new: &Files) {
        self.edited(lesson, old, new);
        for change in diff::changes(old, new) {
            let what = match (&change.old, &change.new) {
                (None, _) => "new".to_owned(),
                (_, None) => "deleted".to_owned(),
                _ => Size::of(std::slice::from_ref(&change)).to_string(),
            };
            say(format!(
                "{what:>9}  lessons/{}/{}",
                lesson.name, change.path
            ));
        }
    }

    pub fn solution_changed(&mut self, lesson: &Lesson) {
        self.solutions.insert(lesson.number);
        let name = &lesson.name;
        say(format!("  changed  book/exercises/{name}/solution.patch"));
    }

    pub fn print(&self, first: &Lesson) -> Result<()> {
        // Read again, for the lessons have changed.
        let workbook = &Workbook::find()?;
        section("Check these:", &self.notes);
        section(
            "These gaps changed. Check their tasks and hints:",
            &Vec::from_iter(self.gaps.clone()),
        );
        section("Read these chapters again:", &self.chapters(workbook)?);
        section(
            "Run these, and look at any golden frame that differs:",
            &self.commands(workbook),
        );
        if !self.faults.is_empty() {
            let number = first.number;
            let heading =
                format!("Stopped. Mend these, then run `cargo lesson carry {number}` again:");
            section(&paint(RED, heading), &self.faults);
        } else if self.lessons.is_empty() && self.solutions.is_empty() {
            say(format!("{} has nothing to carry.", first.name));
        } else {
            say("\nCarried. Commit book/carried/ with the lessons and their solutions.");
        }
        Ok(())
    }

    /// The directives that show a changed line, or no longer work.
    fn chapters(&self, workbook: &Workbook) -> Result<Vec<String>> {
        let contents = Contents::read(workbook)?;
        let mut lines = Vec::new();
        for file in contents.entries.iter().map(|entry| &entry.file) {
            let Ok(source) = files::read_text(&workbook.root.join("book/src").join(file)) else {
                continue;
            };
            let is_about = |name: &String| {
                *file == format!("{name}.md") || source.contains(&format!("lessons/{name}/"))
            };
            if !self.lessons.keys().any(is_about) {
                continue;
            }
            let page = Page::expand(workbook, &contents, file, &source);
            let changed = page.listings.iter().filter(|it| self.is_changed(it));
            let numbers: Vec<String> = changed.map(|it| it.line.to_string()).collect();
            if !numbers.is_empty() {
                let numbers = numbers.join(", ");
                lines.push(format!(
                    "book/src/{file} shows changed code at line {numbers}"
                ));
            }
            // A lesson with markers in it has problems that will pass.
            if self.faults.is_empty() {
                lines.extend(page.problems);
            }
        }
        Ok(lines)
    }

    fn is_changed(&self, listing: &Listed) -> bool {
        self.lessons.iter().any(|(name, lines)| {
            lines.iter().any(|(path, line)| {
                listing.path == format!("lessons/{name}/{path}")
                    && line.contains(char::is_alphanumeric)
                    && listing.rows.iter().any(|row| row.text.trim() == line)
            })
        })
    }

    fn commands(&self, workbook: &Workbook) -> Vec<String> {
        let lessons = workbook.lessons.iter();
        let changed = lessons.filter(|it| self.lessons.contains_key(&it.name));
        let (bare, games): (Vec<_>, Vec<_>) = changed.partition(|it| it.is_bare());
        let names: Vec<&str> = games.iter().map(|it| it.name.as_str()).collect();
        let mut numbers = self.solutions.clone();
        numbers.extend(games.iter().map(|it| it.number));
        let numbers: Vec<String> = numbers.iter().map(u32::to_string).collect();

        let mut commands = Vec::new();
        if !self.lessons.is_empty() {
            commands.push("cargo clippy --examples --tests".to_owned());
        }
        if !bare.is_empty() {
            commands.push("cargo test --test window -- --ignored".to_owned());
        }
        if !names.is_empty() {
            let names = names.join(" ");
            commands.push(format!(
                "cargo test --test replays --test golden -- {names}"
            ));
        }
        if !numbers.is_empty() {
            commands.push(format!("cargo lesson prove {}", numbers.join(" ")));
        }
        commands
    }
}

fn section(heading: &str, lines: &[String]) {
    if !lines.is_empty() {
        say(format!("\n{}", paint(BOLD, heading)));
        lines.iter().for_each(|line| say(format!("  {line}")));
    }
}
