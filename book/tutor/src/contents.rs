//! The book's table of contents, which gives each lesson its title and its part.

use anyhow::Result;

use crate::files;
use crate::topic::Topic;
use crate::workbook::Workbook;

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

    pub fn entry(&self, topic: Topic) -> Option<&Entry> {
        let page = topic.page();
        self.entries.iter().find(|entry| entry.file == page)
    }

    /// The title of the topic's page, or its folder's name while it has no page.
    pub fn title<'a>(&'a self, topic: Topic<'a>) -> &'a str {
        self.entry(topic).map_or(topic.name(), |it| &it.title)
    }

    /// Every topic, in the book's order. Those that it does not list yet come last.
    pub fn topics<'a>(&self, workbook: &'a Workbook) -> Vec<Topic<'a>> {
        let mut topics: Vec<Topic> = workbook.topics().collect();
        topics.sort_by_cached_key(|topic| {
            let page = topic.page();
            self.entries.iter().take_while(|it| it.file != page).count()
        });
        topics
    }
}

fn link(line: &str) -> Option<(&str, &str)> {
    let (_, rest) = line.split_once('[')?;
    rest.trim_end().strip_suffix(')')?.rsplit_once("](")
}
