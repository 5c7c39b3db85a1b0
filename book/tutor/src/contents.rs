//! The book's table of contents, which gives each lesson its title and its part.

use anyhow::Result;

use crate::files;
use crate::workbook::{Lesson, Workbook};

pub struct Contents {
    pub entries: Vec<Entry>,
}

/// One link in `SUMMARY.md`.
pub struct Entry {
    /// The heading that the link is under.
    pub part: String,
    pub title: String,
    pub file: String,
}

impl Contents {
    pub fn read(workbook: &Workbook) -> Result<Self> {
        let summary = files::read_text(&workbook.root.join("book/src/SUMMARY.md"))?;
        let mut part = "";
        let mut entries = Vec::new();
        for line in summary.lines() {
            if let Some(heading) = line.strip_prefix("# ") {
                part = heading.trim();
            } else if let Some((title, file)) = link(line) {
                entries.push(Entry {
                    part: part.to_owned(),
                    title: title.replace('`', ""),
                    file: file.trim_start_matches("./").to_owned(),
                });
            }
        }
        Ok(Self { entries })
    }

    pub fn entry(&self, lesson: &Lesson) -> Option<&Entry> {
        let chapter = lesson.chapter();
        self.entries.iter().find(|entry| entry.file == chapter)
    }

    /// The title of the lesson's chapter, or its folder's name while it has no chapter.
    pub fn title<'a>(&'a self, lesson: &'a Lesson) -> &'a str {
        self.entry(lesson).map_or(&lesson.name, |it| &it.title)
    }
}

fn link(line: &str) -> Option<(&str, &str)> {
    let (_, rest) = line.split_once('[')?;
    rest.trim_end().strip_suffix(')')?.rsplit_once("](")
}
