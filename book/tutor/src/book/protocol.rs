//! Talking to mdBook, which sends `[context, book]` as JSON and takes the book back.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Page, missing_parts};
use crate::contents::Contents;
use crate::files;
use crate::workbook::Workbook;

/// Expands every page. A problem fails the build, unless this is a `draft`.
pub fn preprocess(workbook: &Workbook, draft: bool) -> Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let (context, mut book): (Value, Value) = serde_json::from_str(&input)?;
    let contents = Contents::read(workbook)?;

    let mut problems = Vec::new();
    let mut frames = BTreeSet::new();
    each_page(&mut book["items"], &mut |file, source| {
        let page = Page::expand(workbook, &contents, file, source);
        problems.extend(page.problems);
        frames.extend(page.frames);
        page.markdown
    });
    if draft {
        problems.iter().for_each(|it| eprintln!("warning: {it}"));
        if !problems.is_empty() {
            eprintln!(
                "The book shows the lessons as they are now, so an edit to one can cause this."
            );
        }
    } else {
        let topics = workbook.topics();
        problems.extend(topics.flat_map(|it| missing_parts(workbook, &contents, it)));
        let list = problems.join("\n  ");
        ensure!(problems.is_empty(), "the book has problems:\n  {list}");
    }

    let root = context["root"].as_str().context("mdBook named no root")?;
    copy_frames(&frames, &Path::new(root).join("src/frames"))?;
    Ok(io::stdout().write_all(book.to_string().as_bytes())?)
}

/// Replaces the text of each page with what `expand` makes of its file name and text.
fn each_page(items: &mut Value, expand: &mut dyn FnMut(&str, &str) -> String) {
    let items = items.as_array_mut().into_iter().flatten();
    for chapter in items.filter_map(|item| item.get_mut("Chapter")) {
        if let (Some(path), Some(source)) = (chapter["path"].as_str(), chapter["content"].as_str())
        {
            chapter["content"] = expand(&files::with_slashes(Path::new(path)), source).into();
        }
        each_page(&mut chapter["sub_items"], expand);
    }
}

/// mdBook publishes only the pictures that are inside its source folder.
fn copy_frames(frames: &BTreeSet<PathBuf>, folder: &Path) -> Result<()> {
    for frame in frames {
        let copy = folder.join(frame.file_name().unwrap_or_default());
        files::update(&copy, files::read_bytes(frame)?)?;
    }
    Ok(())
}
