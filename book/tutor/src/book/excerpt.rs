//! Picking part of a listing by quoting from its first and last lines.

use anyhow::{Context, Result, bail};

use crate::diff::{Kind, Row};

pub struct Excerpt<'a> {
    first: &'a str,
    end: End<'a>,
}

enum End<'a> {
    /// The line with this text.
    Line(&'a str),
    /// The end of the statement or block that starts on the line with this text.
    Statement(&'a str),
}

impl<'a> Excerpt<'a> {
    /// Parses what follows `from "`. Only the keywords end a quote, so it needs no escapes.
    pub fn parse(quotes: &'a str) -> Result<Self> {
        let quotes = quotes.strip_suffix('"').context("a quote is left open")?;
        let (first, end) = if let Some((first, last)) = quotes.split_once("\" to \"") {
            (first, End::Line(last))
        } else if let Some((first, last)) = quotes.split_once("\" through \"") {
            (first, End::Statement(last))
        } else {
            (quotes, End::Statement(quotes))
        };
        Ok(Self { first, end })
    }

    pub fn cut(&self, rows: &[Row]) -> Result<Vec<Row>> {
        let rows = &rows[self.start(rows)?..];
        let (End::Line(quote) | End::Statement(quote)) = self.end;
        let quoted = *lines_with(quote, rows)
            .first()
            .with_context(|| format!("no line after \"{}\" has \"{quote}\"", self.first))?;
        let length = match self.end {
            End::Line(_) => 1,
            End::Statement(_) => statement_length(&rows[quoted..]),
        };
        Ok(rows[..quoted + length].to_vec())
    }

    fn start(&self, rows: &[Row]) -> Result<usize> {
        let quote = self.first;
        match lines_with(quote, rows)[..] {
            [] => bail!("no line has \"{quote}\""),
            [line] => {
                // In a diff, a changed line comes with the lines that it replaces.
                let above = rows[..line].iter().rev();
                let replaced = above.take_while(|row| row.kind == Kind::Removed);
                Ok(line - replaced.count())
            }
            ref lines => bail!("{} lines have \"{quote}\"; quote more", lines.len()),
        }
    }
}

/// Quotes are of the code as it is now, so removed lines do not count.
fn lines_with(quote: &str, rows: &[Row]) -> Vec<usize> {
    (0..rows.len())
        .filter(|&line| rows[line].kind != Kind::Removed && rows[line].text.contains(quote))
        .collect()
}

/// How many rows the statement at the top of `rows` takes, comments above it included.
/// The code is formatted, so indentation tells.
fn statement_length(rows: &[Row]) -> usize {
    let depth = indentation(&rows[0].text);
    let mut length = 0;
    let mut begun = false;
    for (line, row) in rows.iter().enumerate() {
        let code = row.text.trim_start();
        if code.is_empty() || row.kind == Kind::Removed {
            continue;
        }
        let indent = indentation(&row.text);
        let continues = !begun || code.starts_with(['{', '}', ')', ']', '.']);
        if indent < depth || (indent == depth && !continues) {
            break;
        }
        begun |= !code.starts_with("//") && !code.starts_with('#');
        length = line + 1;
    }
    length
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// Moves the rows left until one of them touches the margin.
pub fn dedent(rows: &mut [Row]) {
    let written = rows.iter().filter(|row| !row.text.is_empty());
    let margin = written.map(|row| indentation(&row.text)).min();
    for row in rows.iter_mut().filter(|row| !row.text.is_empty()) {
        row.text.drain(..margin.unwrap_or(0));
    }
}
