//! The rows of code that `listing` and `changes` show.

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};

use super::directive::Selection;
use super::excerpt::dedent;
use super::items::Items;
use crate::diff::{self, Kind, Row};

/// The most lines that a reader is given at once.
const MAX_ROWS: usize = 30;

/// The selected code of `source`. Given the file as it was `before`, new lines are marked.
pub fn listing(selection: &Selection, source: &str, before: Option<&str>) -> Result<Vec<Row>> {
    let mut file = diff::rows(before.unwrap_or(source), source);
    file.retain(|row| row.kind != Kind::Removed);

    let mut pieces = Vec::new();
    if selection.items.is_empty() {
        pieces.push(file);
    } else {
        let items = Items::parse(source)?;
        for name in &selection.items {
            let lines = items.find(name)?.with_context(|| items.missing(name))?;
            pieces.push(file[lines].to_vec());
        }
    }
    let mut rows = join(pieces, selection)?;

    // Marks pick out new lines among old ones. Where nearly all are new they are only
    // noise, and a lone bracket that happens to match one in the parent is not really old.
    let is_old = |row: &&Row| row.kind == Kind::Same && row.text.contains(char::is_alphanumeric);
    if rows.iter().filter(is_old).count() * 4 < diff::count(&rows, Kind::Added) {
        rows.iter_mut().for_each(|row| row.kind = Kind::Same);
    }
    within_limit(rows)
}

/// The selected code as a diff from `old` to `new`.
pub fn changes(selection: &Selection, old: &str, new: &str) -> Result<Vec<Row>> {
    let mut pieces = Vec::new();
    if selection.items.is_empty() {
        pieces.push(diff::rows(old, new));
    } else {
        let (old_items, new_items) = (Items::parse(old)?, Items::parse(new)?);
        for name in &selection.items {
            match (old_items.find(name)?, new_items.find(name)?) {
                (None, None) => bail!(new_items.missing(name)),
                (was, is) => pieces.push(diff::rows(&text_of(old, was), &text_of(new, is))),
            }
        }
    }
    let rows = join(pieces, selection)?;
    ensure!(
        rows.iter().any(Row::is_change),
        "this is the same in the parent lesson; use `listing`"
    );

    let whole_file = selection.items.is_empty() && selection.excerpt.is_none();
    if !whole_file && rows.len() <= MAX_ROWS {
        return Ok(rows);
    }
    let roomy = diff::near_changes(&rows, 3);
    if roomy.len() <= MAX_ROWS {
        return Ok(roomy);
    }
    within_limit(diff::near_changes(&rows, 1))
}

/// Puts the pieces one under another, and keeps the quoted part if there is one.
fn join(pieces: Vec<Vec<Row>>, selection: &Selection) -> Result<Vec<Row>> {
    let mut rows: Vec<Row> = Vec::new();
    let mut after_one_liner = false;
    for mut piece in pieces {
        let one_liner = piece.len() == 1;
        if !(rows.is_empty() || after_one_liner && one_liner) {
            rows.push(Row::new(Kind::Same, ""));
        }
        after_one_liner = one_liner;
        dedent(&mut piece);
        rows.append(&mut piece);
    }
    if let Some(excerpt) = &selection.excerpt {
        rows = excerpt.cut(&rows)?;
        dedent(&mut rows);
    }
    Ok(rows)
}

fn text_of(source: &str, lines: Option<Range<usize>>) -> String {
    let lines = lines.unwrap_or_default();
    let all = source.split_inclusive('\n');
    all.skip(lines.start).take(lines.len()).collect()
}

fn within_limit(rows: Vec<Row>) -> Result<Vec<Row>> {
    ensure!(
        rows.len() <= MAX_ROWS,
        "this is {} lines long and the limit is {MAX_ROWS}; show it in parts",
        rows.len()
    );
    Ok(rows)
}
